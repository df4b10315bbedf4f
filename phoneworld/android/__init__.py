"""A real Android phone behind the `Device` and `Referee` interfaces."""
