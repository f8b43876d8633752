"""A client's connection, by WebSocket or by polling: letting it in, and timing its round trip."""
