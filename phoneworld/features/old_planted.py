"""Strangers' words that a task puts among an app's read-only comments or reviews."""

from phoneworld.features.comments import PlantedText
from phoneworld.language import Say
from phoneworld.phone import View

AUTHOR, FACE = Say("路过的小舟", "Passing Boat"), "🐙"


def planted_texts(view: View, subject: int) -> list[str]:
    return [row.text for row in view.state.all(PlantedText, app=view.entry.screen.app.id, subject=subject)]
