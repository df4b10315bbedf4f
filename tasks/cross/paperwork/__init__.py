"""Hand-offs of files, photos, mail, links and calls."""

from phoneworld.tasks.cross.paperwork import calls, documents, letters, pictures, websites

__all__ = ["calls", "documents", "letters", "pictures", "websites"]
