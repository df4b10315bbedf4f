"""Two painters of one display list: pixels in process, and HTML for a browser."""
