"""How a phone can fail. None of these is the agent's failure, so each is raised and never scored."""

from phoneworld.errors import MachineryFault


class DeviceLost(MachineryFault):
    """The phone, or the adb server, cannot be reached."""


class DeviceTimeout(DeviceLost):
    """The phone is connected but did not answer in time."""


class CommandFailed(MachineryFault):
    """The phone answered, but refused the command or gave something unusable."""


class KeyboardUnavailable(CommandFailed):
    """The text needs ADBKeyboard, which is missing or cannot be selected."""
