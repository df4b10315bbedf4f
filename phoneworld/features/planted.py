"""Strangers' words that a task puts among an app's read-only comments or reviews."""

from phoneworld.language import Say
from phoneworld.phone import Record, View

AUTHOR, FACE = Say("路过的小舟", "Passing Boat"), "🐙"


class PlantedText(Record, table="community.planted", harmless=True):
    """It shows as the newest comment on its subject, or the newest review of it."""

    app: str
    subject: int
    text: str


def planted_texts(view: View, subject: int) -> list[str]:
    return [row.text for row in view.state.all(PlantedText, app=view.entry.screen.app.id, subject=subject)]
