"""Alipay's task templates. Importing this package registers them."""

from phoneworld.apps.alipay import seeding
from phoneworld.apps.alipay.app import alipay
from phoneworld.tasks.alipay import bookkeeping, payments

__all__ = ["alipay", "bookkeeping", "payments", "seeding"]
