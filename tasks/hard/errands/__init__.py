"""Several errands in one request, of which some are already done, withdrawn or not to be done at all."""

from phoneworld.tasks.hard.errands import payments, people

TEMPLATES = (
    payments.finish_family_errands,
    payments.accept_correct_transfers,
    people.answer_waiting_friends,
    people.add_missing_birthdays,
)
