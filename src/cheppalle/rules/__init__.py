"""Cards, moves, a hand, a match and the record. No I/O, no clock."""
