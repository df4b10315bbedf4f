"""Xiaohongshu: a feed of picture notes, with comments, collections and posting."""
