"""A simulated Unix shell: it parses a command line and runs it against a table of Python functions.

`adb shell` on a served phone and the tools track's `shell` tool are both built on it. Nothing here starts a process
or opens a file of this machine.
"""

from phoneworld.shell.call import Call, Failure, Handler, Host
from phoneworld.shell.file_store import FileError, FileStore, normal_path
from phoneworld.shell.grep_command import grep
from phoneworld.shell.interpreter import run_line
from phoneworld.shell.toybox import echo, head, read_input, succeed, tail

__all__ = [
    "Call",
    "Failure",
    "FileError",
    "FileStore",
    "Handler",
    "Host",
    "echo",
    "grep",
    "head",
    "normal_path",
    "read_input",
    "run_line",
    "succeed",
    "tail",
]
