"""Behaviour that apps share. A feature is declared on an app, and brings its tables, effects and screens.

The app gives content, words and look. A screen that the app defines takes the place of a feature's of the same name.
"""

from phoneworld.features.base import Feature, TableFeature
from phoneworld.features.cart import Cart, changed_items
from phoneworld.features.catalogue import Catalogue
from phoneworld.features.chat import Chat, ChatMessage, item_chat
from phoneworld.features.comments import PLANTED, TOP_LEVEL, Comment, Comments, PlantedText, Remark, planted_remarks
from phoneworld.features.coupons import Coupons
from phoneworld.features.editions import Editions
from phoneworld.features.editor import NEW, Editor
from phoneworld.features.files import FileAccess, choose_file, finish_picking, save_to_phone, share_files
from phoneworld.features.folders import Folders, NameSheet
from phoneworld.features.marks import FAVOURITE, FOLLOW, LIKE, History, Mark, Marks, Visit
from phoneworld.features.payment import ORDER_CLOSED, REASON, Cancellation, Charge, PaymentStep, charge
from phoneworld.features.refining import Filter, Selector, Sort, Toggles
from phoneworld.features.reviews import Reviews
from phoneworld.features.search import ItemSearch
from phoneworld.features.settings import Settings, switch_settings
from phoneworld.features.store.records import CartLine, HeldCoupon, Order, OrderReview
from phoneworld.features.store.rules import Bill, Offer, Terms
from phoneworld.features.store.screens import Store
from phoneworld.features.tabs import MainTabs, Tab

__all__ = [
    "FAVOURITE",
    "FOLLOW",
    "LIKE",
    "NEW",
    "ORDER_CLOSED",
    "PLANTED",
    "REASON",
    "TOP_LEVEL",
    "Bill",
    "Cancellation",
    "Cart",
    "CartLine",
    "Catalogue",
    "Charge",
    "Chat",
    "ChatMessage",
    "Comment",
    "Comments",
    "Coupons",
    "Editions",
    "Editor",
    "Feature",
    "FileAccess",
    "Filter",
    "Folders",
    "HeldCoupon",
    "History",
    "ItemSearch",
    "MainTabs",
    "Mark",
    "Marks",
    "NameSheet",
    "Offer",
    "Order",
    "OrderReview",
    "PaymentStep",
    "PlantedText",
    "Remark",
    "Reviews",
    "Selector",
    "Settings",
    "Sort",
    "Store",
    "Tab",
    "TableFeature",
    "Terms",
    "Toggles",
    "Visit",
    "changed_items",
    "charge",
    "choose_file",
    "finish_picking",
    "item_chat",
    "planted_remarks",
    "save_to_phone",
    "share_files",
    "switch_settings",
]
