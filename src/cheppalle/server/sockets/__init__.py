"""One WebSocket: letting it in, reading, writing, and timing its round trip."""
