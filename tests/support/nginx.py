"""A real nginx on a loopback port, in front of a server."""

import asyncio
import subprocess
from contextlib import asynccontextmanager
from pathlib import Path

from scripts.cluster import free_ports, program, wait_until_healthy

DOCUMENTED = (Path(__file__).parents[2] / "deploy" / "nginx.conf").read_text()


def plain(*lines):
    """It drops `Upgrade`, as nginx does unless it is told otherwise."""
    directives = " ".join(["proxy_pass http://127.0.0.1:7313;", *lines])
    return f"server {{ listen 80; location / {{ {directives} }} }}"


WITHOUT_UPGRADE = plain("proxy_set_header Host $http_host;")


@asynccontextmanager
async def nginx(folder, server_port, site, port=None):
    """Yields its port. `site` is written for ports 80 and 7313."""
    port = port or free_ports(1)[0]
    site = site.replace(":7313", f":{server_port}").replace("listen 80", f"listen 127.0.0.1:{port}")
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    paths = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/nginx.pid; events {{}}\n"
        f"http {{ access_log off; {paths}\n{site}\n}}"
    )
    command = [program("nginx"), "-e", folder / "nginx.log", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            await asyncio.to_thread(wait_until_healthy, port, process)
            yield port
        finally:
            process.kill()
