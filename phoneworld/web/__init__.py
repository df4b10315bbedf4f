"""The web view and the HTTP API. Only `client` works without loading Flask."""
