"""Didi: rides in the home city."""
