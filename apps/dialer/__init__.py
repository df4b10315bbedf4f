"""Android's Phone app: calls, voicemail and service lines. Its id is `dialer`, since "phone" names the whole phone."""

from phoneworld.apps.dialer import calling, options, people, recents, voicemail
from phoneworld.apps.dialer.app import dialer

__all__ = ["calling", "dialer", "options", "people", "recents", "voicemail"]
