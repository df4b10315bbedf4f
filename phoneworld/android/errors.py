"""How a phone can fail. None of these is the agent's failure, so each is raised and never scored."""

from phoneworld.errors import MachineryFault


class DeviceLost(MachineryFault):
    """The connection to the phone failed, and new tries did not mend it."""


class Unreachable(DeviceLost):
    """The phone or the adb server is not there, so the command certainly never left."""


class DeviceTimeout(DeviceLost):
    """The phone is connected but did not answer in time."""


class CommandFailed(MachineryFault):
    """The phone answered, but refused the command or gave something unusable."""


class KeyboardUnavailable(CommandFailed):
    """The text needs ADBKeyboard, which is missing or cannot be selected."""
