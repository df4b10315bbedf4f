"""Alipay's task templates. Importing this package registers them."""

from phoneworld.tasks.alipay import bookkeeping, payments

__all__ = ["bookkeeping", "payments"]
