"""Writing episodes as traces, view hierarchies, and replaying what was written."""
