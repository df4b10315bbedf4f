"""Many rows to change by a rule, among look-alikes that must be left alone."""

from phoneworld.tasks.hard.tidying import expenses, hobbies, home, people, schedules

TEMPLATES = (
    people.update_changed_numbers,
    schedules.clear_days_off,
    schedules.shift_school_alarms,
    home.sort_out_quotes,
    hobbies.playlist_from_requests,
    expenses.flag_trip_bills,
    people.merge_duplicate_contacts,
    hobbies.reconcile_running_log,
    home.redirect_after_moving,
)
