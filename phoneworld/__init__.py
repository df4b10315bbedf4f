"""Mock phone apps as Gymnasium environments. Importing this package registers their ids."""

from pathlib import Path

# Run from a checkout, this folder hides the installed package, and apps/, tasks/ and the rest lie beside it.
if (Path(__file__).parents[1] / "trace_importer" / "recording.py").is_file():
    __path__.append(str(Path(__file__).parents[1]))

from phoneworld.actions import Action
from phoneworld.errors import BadAction, InputError, MachineryFault, PhoneWorldError
from phoneworld.registration import make, register_ids
from phoneworld.version import VERSION

__all__ = ["Action", "BadAction", "InputError", "MachineryFault", "PhoneWorldError", "make"]
__version__ = VERSION

register_ids()
