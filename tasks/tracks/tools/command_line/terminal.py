"""What a command works on, in place of a phone that is served over adb."""

import threading

from phoneworld.adb_server.commands.call import Call
from phoneworld.adb_server.handset import Handset
from phoneworld.phone import Context
from phoneworld.tasks.tracks.tools.command_line.storage import Storage


class Terminal(Handset):
    """It has only what the shell's loop and the file commands use, so no command can reach the screen."""

    files: Storage

    def __init__(self, ctx: Context) -> None:
        self.ctx, self.files, self.lock = ctx, Storage(ctx.world), threading.RLock()


def terminal_of(call: Call) -> Terminal:
    assert isinstance(call.handset, Terminal)
    return call.handset
