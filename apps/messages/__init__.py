"""Text messages, with people and from services. The content is fictional."""
