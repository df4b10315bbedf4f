"""The simulated command line. It works on rows of the state: nothing here starts a process or opens a host's file."""

from phoneworld.phone import Context, Tool
from phoneworld.shell import Call, Failure, FileError, Handler, run_line, succeed
from phoneworld.tasks.tracks.tools.command_line import file_commands as files
from phoneworld.tasks.tracks.tools.command_line import text_commands as text
from phoneworld.tasks.tracks.tools.command_line.settings_command import settings
from phoneworld.tasks.tracks.tools.command_line.storage import Terminal, TerminalCall

MAX_SHOWN = 3800
"""So that the observation's message holds all that is returned."""
MAX_PIPED = 2**18


def _date(call: TerminalCall) -> str:
    now, form = call.host.ctx.now, "".join(call.args[:1]) or "+%F %T %a"
    if form[0] != "+":
        raise Failure("date: it only shows the time, as in: date +%F")
    # strftime would follow the host's locale.
    fields = {"Y": f"{now.year}", "m": f"{now.month:02}", "d": f"{now.day:02}", "H": f"{now.hour:02}", "S": "00"}
    fields |= {"M": f"{now.minute:02}", "F": str(now.date()), "T": str(now.time())}
    fields |= {"a": ("Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun")[now.weekday()]}
    for letter, value in fields.items():
        form = form.replace(f"%{letter}", value)
    return form[1:] + "\n"


def _xargs(call: TerminalCall) -> str | bytes | None:
    """Each line is one argument, so that names with spaces survive."""
    name, *args = call.args or ["echo"]
    if name not in COMMANDS or name == "xargs":
        raise Failure(f"xargs: {name}: give one of the commands, and no options", 127)
    return COMMANDS[name](Call(call.host, args + [line for line in text.lines_of(call.stdin) if line]))


def _bounded(name: str, handler: Handler[Terminal]) -> Handler[Terminal]:
    def run(call: TerminalCall) -> str | bytes | None:
        try:
            if name != "echo":
                files.expanded(call, call.args)  # only to refuse too many paths before any work is done
            output = handler(call)
        except FileError as error:
            raise Failure(f"{name}: {error}") from None
        if output and len(output) > MAX_PIPED:
            raise Failure(f"{name}: the output is over {MAX_PIPED // 1024} KiB")
        return output

    return run


_HANDLERS: dict[str, Handler[Terminal]] = {
    "cat": text.cat,
    "cd": files.cd,
    "cp": files.cp,
    "cut": text.cut,
    "date": _date,
    "echo": text.echo,
    "find": files.find,
    "grep": text.grep,
    "head": text.head,
    "ls": files.ls,
    "mkdir": files.mkdir,
    "mv": files.mv,
    "pwd": files.pwd,
    "rm": files.rm,
    "rmdir": files.rmdir,
    "settings": settings,
    "sort": text.sort,
    "tail": text.tail,
    "touch": files.touch,
    "true": succeed,
    "uniq": text.uniq,
    "wc": text.wc,
    "xargs": _xargs,
}
COMMANDS = {name: _bounded(name, handler) for name, handler in _HANDLERS.items()}


def shell(ctx: Context, command: str) -> str:
    """Run a command line on the phone. It starts in /sdcard, where the owner's files are.

    When a task depends on what a file says, read the file with this tool and not in an app.
    It has quotes, *, |, >, >>, ; and &&, and: cat cd cp cut date echo find grep head ls mkdir mv pwd rm rmdir sort
    tail touch true uniq wc xargs. For the phone's settings: settings list, settings get KEY, settings put KEY VALUE.
    """
    out, err, status = run_line(Terminal(ctx), command.strip() or "true", COMMANDS)
    shown = (out + err).decode(errors="replace").rstrip("\n")
    if len(shown) > MAX_SHOWN:
        shown = f"{shown[:MAX_SHOWN]}\n[cut: {len(shown) - MAX_SHOWN} more characters]"
    return "\n".join(filter(None, [shown, f"[exit status {status}]" * bool(status)])) or "[no output]"


SHELL = Tool("shell", shell, route="command")
