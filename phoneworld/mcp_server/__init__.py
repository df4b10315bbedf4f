"""One episode of a phone, offered to any client of the Model Context Protocol."""
