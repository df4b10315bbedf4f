"""Bilibili: videos that play on the virtual clock, with bullet comments, coins and folders."""
