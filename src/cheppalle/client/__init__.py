"""The other end of the protocol: a bot that plays at someone else's table."""
