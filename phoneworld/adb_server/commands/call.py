"""What Android's own commands share: their types, subcommands and Java-style errors."""

from phoneworld.adb_server.android_system import AndroidSystem
from phoneworld.adb_server.commands.intents import Intent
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


def intent_of(call: AdbCall, command: str) -> Intent:
    try:
        intent = Intent.parse(call.args)
    except ValueError as last:
        raise java_exception(command, f'IllegalArgumentException: Argument expected after "{last}"') from None
    if intent.is_empty:
        raise java_exception(command, "IllegalArgumentException: No intent supplied")
    return intent


def java_exception(command: str, exception: str) -> Failure:
    return Failure(f"\nException occurred while executing '{command}':\njava.lang.{exception}", 255)
