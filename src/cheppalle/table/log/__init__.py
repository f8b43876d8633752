"""A table's log: its entries, and the state, records and standings that they add up to."""
