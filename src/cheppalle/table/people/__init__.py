"""Who is at a table: its sockets, its seats, and who is here and ready."""
