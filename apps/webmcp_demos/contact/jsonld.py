from ..core.jsonld import Thing, action
from ..core.visit import Visit


def contact_page(visit: Visit) -> Thing:
    return {
        "@type": "ContactPage",
        "name": "Contact Paper Kite Studio",
        "about": {"@type": "Organization", "name": "Paper Kite Studio"},
        "potentialAction": [action(visit, "CommunicateAction", "POST", "/contact/messages")],
    }
