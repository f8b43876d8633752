"""Prometheus metrics. They have a port of their own, so they are never public by accident."""

from prometheus_client import Counter, Gauge, Histogram, start_http_server

from cheppalle.server.process.running import CannotListen

OPEN_TABLES = Gauge("cheppalle_open_tables", "Tables in memory")
SOCKETS = Gauge("cheppalle_sockets", "Open WebSockets")
POLLED = Gauge("cheppalle_polled_connections", "Open connections over plain HTTP")
HEAVY_JOBS = Gauge("cheppalle_heavy_jobs", "Logs being loaded, and downloads being built")
TABLES_CREATED = Counter("cheppalle_new_tables", "Tables created")
ENTRIES = Counter("cheppalle_log_entries", "Entries committed; nearly all are moves")
WRITE_FAILURES = Counter("cheppalle_write_failures", "Commits that failed")
LIMITED = Counter("cheppalle_limited", "Refusals by a limit", ["limit"])
COMMIT_SECONDS = Histogram(
    "cheppalle_commit_seconds",
    "The time of one commit",
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.5, 2.5),
)


def serve_metrics(host: str, port: int) -> None:
    try:
        start_http_server(port, host)
    except OSError as error:
        raise CannotListen(f"cannot serve metrics on {host}, port {port}: {error}") from None
