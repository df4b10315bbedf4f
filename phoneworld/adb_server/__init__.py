"""A simulated phone as an adb device: the wire protocol, a fixed table of commands, and a control API."""
