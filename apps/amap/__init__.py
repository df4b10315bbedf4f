"""Amap: places and routes in the home city."""
