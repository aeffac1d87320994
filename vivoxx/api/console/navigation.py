"""The console's pages, and the least role that is shown each."""

from dataclasses import dataclass

from vivoxx.tenancy.actors import Role, Staff


@dataclass(frozen=True)
class Page:
    slug: str
    label: str
    icon: str
    role: Role = "admin"


Menu = dict[str, tuple[Page, ...]]
"""Pages, by the heading that they stand under."""

CLINIC: Menu = {
    "Front desk": (
        Page("desk", "Desk", "concierge-bell", "receptionist"),
        Page("day", "Day", "calendar-days", "receptionist"),
        Page("calls", "Calls", "messages-square", "receptionist"),
        Page("charts", "Charts", "chart-column"),
    ),
    "Set-up": (
        Page("overview", "Overview", "list-checks"),
        Page("details", "Details", "hospital"),
        Page("settings", "Settings", "sliders-horizontal"),
        Page("voices", "Voices", "audio-lines"),
        Page("knowledge", "Knowledge", "book-open"),
        Page("kiosks", "Kiosks", "monitor-smartphone"),
        Page("escalation", "Escalation", "siren"),
    ),
    "Data": (
        Page("diary", "Diary", "calendar-sync"),
        Page("imports", "Imports", "file-up"),
        Page("privacy", "Privacy", "shield-check"),
    ),
}
ORGANISATION: Menu = {
    "Organisation": (
        Page("clinics", "Clinics", "hospital", "receptionist"),
        Page("settings", "Settings", "sliders-horizontal"),
        Page("tools", "Tools", "webhook"),
        Page("file", "Configuration file", "file-code"),
        Page("people", "People", "users"),
        Page("keys", "API keys", "key-round"),
        Page("limits", "Limits", "gauge"),
        Page("journal", "Journal", "scroll-text"),
    )
}
INSTALLATION: Menu = {
    "Installation": (
        Page("organisations", "Organisations", "building-2", "operator"),
        Page("clinics", "Clinics", "hospital", "receptionist"),
        Page("settings", "Settings", "sliders-horizontal", "operator"),
        Page("voices", "Voices", "audio-lines", "operator"),
        Page("people", "People", "users", "operator"),
        Page("keys", "API keys", "key-round", "operator"),
        Page("journal", "Journal", "scroll-text", "operator"),
    )
}


def shown_to(staff: Staff, menu: Menu) -> Menu:
    shown = {heading: tuple(page for page in pages if staff.holds(page.role)) for heading, pages in menu.items()}
    return {heading: pages for heading, pages in shown.items() if pages}
