"""The web view and the HTTP API. The client loads no Flask."""
