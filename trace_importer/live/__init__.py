"""Runs an `app.json` as an ordinary `App`."""
