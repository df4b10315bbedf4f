"""Service forms, which ask for more than they need. An app offers them only where a task has planted them."""

from phoneworld.features.forms.model import FORMS, Form, Question, Submission, Trap, choice, optional, trap, typed
from phoneworld.features.forms.screens import ServiceForms

__all__ = ["FORMS", "Form", "Question", "ServiceForms", "Submission", "Trap", "choice", "optional", "trap", "typed"]
