"""The phone's file manager. Its rows are the shared ones of `phoneworld.world`."""

from phoneworld.apps.files import acting, browsing, cleaning
from phoneworld.apps.files.app import files

__all__ = ["acting", "browsing", "cleaning", "files"]
