"""A mock of Meituan: takeaway, group deals, films and hotels. Its content is fictional."""
