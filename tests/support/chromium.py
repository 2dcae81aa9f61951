"""Flags for a Chromium that Playwright starts."""

# Each new context would load the address bar's two popups, which cost as much as a short test.
# Chromium reads only the last --disable-features, so those of Playwright's that matter follow.
FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding"
)
ONLY_THIS_MACHINE = "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"
