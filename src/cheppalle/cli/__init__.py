"""The `cheppalle` command: parse, call, print."""
