"""The tables in memory, and committing their entries before anyone is told."""
