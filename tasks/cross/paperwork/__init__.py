"""Hand-offs of files, photos, mail, links and calls."""
