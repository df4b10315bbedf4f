"""Requests whose first choice turns out to be impossible, so that a stated fallback applies."""

from phoneworld.tasks.hard.fallbacks import debts, shopping, travel

TEMPLATES = (
    travel.first_train_that_works,
    shopping.fill_cart_with_substitutes,
    shopping.return_or_review,
    travel.call_off_trip,
    travel.rebook_after_meeting_moves,
    debts.repay_within_budget,
)
