"""What travels between a client and a table, in both directions."""
