"""How friends reach this server: its addresses, and a tunnel from the internet."""
