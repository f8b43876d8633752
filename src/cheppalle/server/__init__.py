"""Hosts tables on a network."""
