"""HTTP routes, sockets and limits. The only code with a real clock."""
