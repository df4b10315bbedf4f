"""Task families: kinds of task that bring their own decoys, verifier and solution.

A template draws a `Target`, and returns what a family makes of it with the app's own wordings.
"""

from phoneworld.tasks.families.controls import turn_to_path, turn_to_time
from phoneworld.tasks.families.editing import add, delete, edit, fill_form
from phoneworld.tasks.families.files import (
    attached,
    file_moved,
    file_saved,
    pick_files,
    pick_photos,
    plant_file,
    plant_photo,
    plant_receipt,
    share_to,
)
from phoneworld.tasks.families.marking import mark, marked, toggle, unmark
from phoneworld.tasks.families.questions import best_of, compare, look_up
from phoneworld.tasks.families.shopping import (
    add_to_cart,
    buy,
    cancel,
    cart_line,
    change_count,
    check_out,
    claim_coupon,
    confirm_receipt,
    for_sale,
    past_order,
    remove_from_cart,
)
from phoneworld.tasks.families.target import Target, best_item, listed_item, named_item, named_row, search_for
from phoneworld.tasks.families.writing import comment, commented, message, rate, reviewed, write_comment, write_review

__all__ = [
    "Target",
    "add",
    "add_to_cart",
    "attached",
    "best_item",
    "best_of",
    "buy",
    "cancel",
    "cart_line",
    "change_count",
    "check_out",
    "claim_coupon",
    "comment",
    "commented",
    "compare",
    "confirm_receipt",
    "delete",
    "edit",
    "file_moved",
    "file_saved",
    "fill_form",
    "for_sale",
    "listed_item",
    "look_up",
    "mark",
    "marked",
    "message",
    "named_item",
    "named_row",
    "past_order",
    "pick_files",
    "pick_photos",
    "plant_file",
    "plant_photo",
    "plant_receipt",
    "rate",
    "remove_from_cart",
    "reviewed",
    "search_for",
    "share_to",
    "toggle",
    "turn_to_path",
    "turn_to_time",
    "unmark",
    "write_comment",
    "write_review",
]
