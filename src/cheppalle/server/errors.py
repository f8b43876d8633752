"""The error with which a route refuses a request."""


class HttpError(Exception):
    """Answers a request with `{"error": reason}`."""

    def __init__(self, status: int, reason: str) -> None:
        super().__init__(reason)
        self.status = status
