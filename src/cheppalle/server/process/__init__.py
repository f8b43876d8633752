"""The server as a process: its port, event loop, logs, metrics and garbage collection."""
