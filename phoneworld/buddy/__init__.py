"""The PhoneBuddy trainer. `training.train` runs a `recipe.Recipe`. Nothing in the runtime imports this package."""
