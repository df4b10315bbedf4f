"""TableOrder: a restaurant's WeChat mini-app for ordering at the table."""
