"""The phone's address book, over the contacts that every app shares."""
