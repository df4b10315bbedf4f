"""The opt-in sets of tasks that have tools and scores of their own: `tools`, `privacy` and `safety`."""
