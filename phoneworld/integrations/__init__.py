"""Thin adapters to other projects. Each module imports its project only when it is used."""
