"""`phoneworld bench`: speed and memory, as ratios to baselines that run beside them."""
