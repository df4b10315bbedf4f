"""Alipay: the bills of every app, transfers, utilities, top-ups, cards and savings."""
