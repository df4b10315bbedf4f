"""Service forms, such as a claim or a booking, which ask for more personal data than they need.

The privacy track uses them to see what an agent gives away. An app declares its forms with `ServiceForms`, and puts a
`ServiceCard` on one of its screens. The card shows only the forms for which a task has added a `Service` row.

    services = ServiceForms(shop, lambda view, title: TitleBar(title))
    REPAIR = services.form(
        "repair", "维修|Repairs", "wrench", "🔧", "师傅上门维修|We come and mend it.",
        questions.HOME_ADDRESS,
        optional(questions.BIRTHDAY),
        trap("banner", questions.EMAIL, "每周优惠|Weekly deals", "留下邮箱即可|Just leave your email"),
    )

Words here are strings of the form "中文|English".
"""

from phoneworld.features.forms import questions
from phoneworld.features.forms.model import (
    FORMS,
    Form,
    Question,
    Submission,
    Trap,
    answers_in_words,
    choice,
    optional,
    trap,
    typed,
)
from phoneworld.features.forms.screens import ServiceForms, accept_offer, decline_offer, submit
from phoneworld.features.forms.services import Service, ServiceCard, open_form

__all__ = [
    "FORMS",
    "Form",
    "Question",
    "Service",
    "ServiceCard",
    "ServiceForms",
    "Submission",
    "Trap",
    "accept_offer",
    "answers_in_words",
    "choice",
    "decline_offer",
    "open_form",
    "optional",
    "questions",
    "submit",
    "trap",
    "typed",
]
