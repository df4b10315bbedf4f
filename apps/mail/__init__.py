"""An email client with one account: conversations, labels, drafts, filters and attachments."""

from phoneworld.apps.mail import acting, boxes, composing, preferences, reading, searching, seeding
from phoneworld.apps.mail.app import mail

__all__ = ["acting", "boxes", "composing", "mail", "preferences", "reading", "searching", "seeding"]
