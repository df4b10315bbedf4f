"""The recipe's `[verl]` table."""

from phoneworld.buddy.recipe_values import Table


class VerlSettings(Table):
    pass
