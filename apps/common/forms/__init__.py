"""Service forms, which ask for more than they need. An app declares its own in `forms.py`, which a track imports."""

from phoneworld.apps.common.forms.model import FORMS, Form, Question, Submission, Trap, choice, optional, trap, typed
from phoneworld.apps.common.forms.screens import Counter

__all__ = ["FORMS", "Counter", "Form", "Question", "Submission", "Trap", "choice", "optional", "trap", "typed"]
