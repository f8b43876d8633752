import json
import logging
import socket

from cheppalle.server.process.logs import JsonLines
from tests.support.process import running, serve_arguments
from tests.support.server import Site


def test_a_log_line_is_one_json_object_whatever_is_in_it():
    record = logging.makeLogRecord({"msg": "table failed", "levelname": "ERROR", "cause": 'a\n"b'})
    (line,) = JsonLines().format(record).splitlines()
    assert json.loads(line).items() >= {"event": "table failed", "cause": 'a\n"b'}.items()


async def test_metrics_have_their_own_port(server, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with running(*serve_arguments(tmp_path / "own"), "--metrics-port", port) as process:
        site = Site(process.url, server.http)
        await site.join(await site.create(), name="Ada")
        assert (await server.http.get(f"{process.url}/metrics")).status == 404
        text = await (await server.http.get(f"http://127.0.0.1:{port}/metrics")).text()
    assert "cheppalle_sockets 1.0" in text
    assert "cheppalle_open_tables 1.0" in text
