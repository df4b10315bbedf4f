"""Drawn pictures. `scenes` arranges parts, which `backdrops`, `food` and `faces` draw as SVG and `parts` rasterises."""
