"""A client's connection, by WebSocket or by polling."""
