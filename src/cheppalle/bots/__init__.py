"""Bots: what they see, how they choose, and how long they take."""
