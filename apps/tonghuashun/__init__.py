"""Tonghuashun: quotes, charts, watchlists, price alerts, a screener and paper trading. Every company is fictional."""

from phoneworld.apps.tonghuashun import alerts, markets, quotes, records, screener, seeding, trading, watching
from phoneworld.apps.tonghuashun.app import tonghuashun

__all__ = ["alerts", "markets", "quotes", "records", "screener", "seeding", "tonghuashun", "trading", "watching"]
