"""Keep: courses, workouts, plans, a weight log, weekly charts and goals."""

from phoneworld.apps.keep import account, activity, body, courses, forms, records, schedule, seeding, tabs
from phoneworld.apps.keep.app import keep

__all__ = ["account", "activity", "body", "courses", "forms", "keep", "records", "schedule", "seeding", "tabs"]
