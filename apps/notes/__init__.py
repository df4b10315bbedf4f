"""Notes and checklists in folders. The content is fictional."""
