"""Behaviour that apps share."""
