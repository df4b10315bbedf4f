"""Sums over long lists, where only a row's own page says whether it counts."""

from phoneworld.tasks.hard.totals import expenses, fees, group_accounts, meals, shared_costs

TEMPLATES = (
    expenses.invoice_office_rides,
    shared_costs.bill_friend_for_orders,
    meals.split_takeaways,
    group_accounts.settle_weekend_away,
    group_accounts.chase_club_dues,
    meals.compare_two_haunts,
    fees.pay_running_forfeit,
    fees.pay_piano_teacher,
    shared_costs.share_utility_bills,
    expenses.claim_trip_expenses,
)
