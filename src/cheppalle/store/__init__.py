"""The log of each table, kept in a database."""
