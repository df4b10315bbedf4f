"""The task templates of Didi. Importing this package registers them."""

from phoneworld.apps.didi.app import didi
from phoneworld.tasks.didi import afterwards, hailing

__all__ = ["afterwards", "didi", "hailing"]
