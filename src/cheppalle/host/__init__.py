"""Hosts one table, with no I/O and no clock: its connections, and questions about its past."""
