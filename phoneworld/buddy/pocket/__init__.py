"""The pocket policy: a small network, trained from scratch, that scores a screen's elements against the instruction."""
