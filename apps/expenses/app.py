"""The app object and its features."""

from phoneworld.features import FileAccess
from phoneworld.kit.material import SURFACE, TONAL
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

TEAL = "#00897b"
expenses: App[None] = App(
    "expenses",
    Say("记账", "Expenses"),
    package="org.totschnig.myexpenses",
    icon="sigma",
    color=TEAL,
    colors={SURFACE: "#fdf7ff", TONAL: "#ebe4f0"},
    style=Style(density=0.9, icons="wash", cards="outlined", chips="outlined", title_bar="left", tabs="pill"),
)
access = FileAccess(expenses, files=False)
