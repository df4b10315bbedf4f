"""What a row of the list of chats offers when it is swiped or long-pressed."""

from phoneworld.apps.wechat.app import wechat
from phoneworld.apps.wechat.parts import AMBER, BLUE
from phoneworld.apps.wechat.people import prefs, set_pref
from phoneworld.apps.wechat.records import HiddenChat, Message, Unread
from phoneworld.apps.wechat.screens.chats import conversations
from phoneworld.kit import ContextMenu, RowAction, SwipeRow
from phoneworld.language import Say
from phoneworld.phone import Context, Do, View
from phoneworld.ui import Widget


def is_hidden(view: View, last: Message) -> bool:
    hidden = view.state.get(HiddenChat, last.chat)
    return hidden is not None and hidden.until == last.id


def hide_chat(ctx: Context, chat: int) -> None:
    ctx.close()
    ctx.state.delete(*ctx.state.all(HiddenChat, id=chat), *ctx.state.all(Unread, id=chat))
    ctx.state.add(HiddenChat(id=chat, chat=chat, until=conversations.latest(ctx)[chat].id))


def toggle_unread(ctx: Context, chat: int) -> None:
    ctx.close()
    if unread := ctx.state.get(Unread, chat):
        ctx.state.delete(unread)
    else:
        ctx.state.add(Unread(id=chat, count=1))


def toggle_pin(ctx: Context, chat: int) -> None:
    ctx.close()
    set_pref(ctx, chat, "pinned", not prefs(ctx, chat).pinned)


def _actions(view: View, chat: int) -> tuple[RowAction, RowAction]:
    mark = Say("标为已读", "Mark as read") if view.state.get(Unread, chat) else Say("标为未读", "Mark as unread")
    return RowAction(mark, Do(toggle_unread, chat), BLUE), RowAction(Say("不显示", "Hide"), Do(hide_chat, chat), AMBER)


def Swipeable(view: View, chat: int, row: Widget) -> Widget:
    return SwipeRow(view, chat, row, *_actions(view, chat))


@wechat.layer
def chat_menu(view: View, chat: int) -> Widget:
    mark, hide = _actions(view, chat)
    pin = Say("取消置顶", "Remove from top") if prefs(view, chat).pinned else Say("置顶该聊天", "Sticky on top")
    return ContextMenu(view, mark, RowAction(pin, Do(toggle_pin, chat)), hide)
