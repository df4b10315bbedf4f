"""Simulated phones behind MobileWorld's HTTP protocol, for its runner and the trainers that speak it."""
