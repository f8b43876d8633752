"""The error with which a route refuses a request."""


class HttpError(Exception):
    """Answers a request with `{"error": reason}`."""

    def __init__(self, status: int, reason: str, retry_after: int | None = None) -> None:
        super().__init__(reason)
        self.status = status
        self.retry_after = retry_after
