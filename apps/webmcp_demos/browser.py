"""Finds a Chromium-based browser and starts it with WebMCP switched on."""

import os
import shutil
import subprocess
from pathlib import Path

from webmcp_demos.core.settings import StartupError

COMMANDS = (
    "google-chrome",
    "google-chrome-stable",
    "chromium",
    "chromium-browser",
    "chrome",
    "microsoft-edge",
    "microsoft-edge-stable",
    "msedge",
)
MACOS_APPS = ("Google Chrome", "Chromium", "Microsoft Edge")
WINDOWS_PROGRAMS = (
    "Google/Chrome/Application/chrome.exe",
    "Chromium/Application/chrome.exe",
    "Microsoft/Edge/Application/msedge.exe",
)


def find_browser() -> str | None:
    """The path of Chrome, Chromium or Edge: from CHROME, PATH or the usual install folders."""
    if chosen := os.environ.get("CHROME"):
        if path := shutil.which(chosen):
            return path
        raise StartupError(f"CHROME is set to {chosen}, which is not a program.")
    return next(filter(None, map(shutil.which, [*COMMANDS, *_install_paths()])), None)


def _install_paths() -> list[str]:
    macos = [
        f"{folder}/{app}.app/Contents/MacOS/{app}"
        for app in MACOS_APPS
        for folder in ("/Applications", Path.home() / "Applications")
    ]
    windows = [
        f"{os.environ[folder]}/{program}"
        for program in WINDOWS_PROGRAMS
        for folder in ("PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA")
        if folder in os.environ
    ]
    return macos + windows


def open_browser(program: str, url: str, profile: Path) -> subprocess.Popen[bytes]:
    """Starts the browser on a profile of its own.

    On the everyday profile, a browser that is already running would take the URL and ignore
    the flags.
    """
    flags = [
        "--enable-features=WebMCP",
        f"--user-data-dir={profile}",
        "--no-first-run",
        "--no-default-browser-check",
    ]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        flags.append("--no-sandbox")  # Chromium does not start as root without it.
    return subprocess.Popen(
        [program, *flags, url],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        start_new_session=True,  # Ctrl-C stops the server and leaves the window open.
    )
