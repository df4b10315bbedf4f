"""Mock phone apps as Gymnasium environments."""
