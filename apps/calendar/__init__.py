"""The owner's calendar. The content is fictional."""
