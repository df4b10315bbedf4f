"""Taobao: products with variants, a cart across shops, orders, logistics and returns."""
