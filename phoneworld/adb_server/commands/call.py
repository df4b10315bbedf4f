"""What Android's own commands share: their types, subcommands and Java-style errors."""

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.shell import Call, Failure, Handler

AdbCall = Call[AndroidSystem]
AdbHandler = Handler[AndroidSystem]


def subcommands(table: dict[str, AdbHandler]) -> AdbHandler:
    def dispatch(call: AdbCall) -> str | bytes | None:
        name = call.args[0] if call.args else "help"
        if name not in table:
            raise Failure(f"Unknown command: {name}", 255)
        return table[name](call.rest())

    return dispatch


def java_exception(command: str, exception: str) -> Failure:
    return Failure(f"\nException occurred while executing '{command}':\njava.lang.{exception}", 255)
