"""/why: a place, a pairing and what is still possible, in plain words. Anybody may ask about anybody."""
