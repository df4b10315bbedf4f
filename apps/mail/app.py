"""The app object and its features."""

from phoneworld.apps.mail.records import Preferences
from phoneworld.features import FileAccess, Settings
from phoneworld.kit.material import SURFACE, TONAL
from phoneworld.language import Say
from phoneworld.phone import App
from phoneworld.ui import Style

mail: App[None] = App(
    "mail",
    Say("邮件", "Mail"),
    package="com.google.android.gm",
    icon="email",
    color="#c5372c",
    colors={SURFACE: "#fffbfa", TONAL: "#f6e9e7"},
    style=Style(density=0.9, icons="outline", buttons="rounded", chips="outlined", title_bar="left", switches="large"),
)
access = FileAccess(mail)
settings = Settings(mail, Preferences, {"snippets": Say("显示邮件摘要", "Show previews")})
