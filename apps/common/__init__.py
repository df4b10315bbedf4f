"""The one world that the built-in apps share: people, places, the wallet and text messages."""
