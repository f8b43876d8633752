"""Moves, from people and bots: when each is judged, and what it does."""
