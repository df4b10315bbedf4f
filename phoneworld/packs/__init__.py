"""Picture packs: `pack` is the format, and `making` builds one from `sources`, by name or with a `recogniser`."""
