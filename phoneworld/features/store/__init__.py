"""A whole shop for a catalogue, from the cart to refunds, made of the smaller features."""
