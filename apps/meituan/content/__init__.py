"""The read-only, seeded content of Meituan."""
