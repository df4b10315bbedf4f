"""Ctrip: flights, and hotels in other cities."""
