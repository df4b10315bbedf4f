"""The owner's profile, and the logs and join by which a privacy run is read. The tasks are in `tracks.privacy`."""
