"""The recipe on verl's workers: `phoneworld train --engine verl`."""
