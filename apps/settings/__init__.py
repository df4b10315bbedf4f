"""The phone's settings. Networks and devices are fictional."""
