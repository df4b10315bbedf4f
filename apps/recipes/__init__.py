"""Recipes: a personal recipe box, with a cooking mode, a meal planner, a shopping list and a pantry."""

from phoneworld.apps.recipes import browsing, cooking, editing, pantry, planning, records, seeding, shopping
from phoneworld.apps.recipes.app import recipes

__all__ = ["browsing", "cooking", "editing", "pantry", "planning", "recipes", "records", "seeding", "shopping"]
