"""Keep: courses, workouts, plans, a weight log, weekly charts and goals."""
