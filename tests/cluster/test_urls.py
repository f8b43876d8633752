import asyncio
import os
import shutil
import subprocess

import asyncpg
import pytest

from cheppalle.store.contract import StoreError
from cheppalle.store.postgres import PostgresStore
from scripts.cluster import free_ports, postgres, program


@pytest.fixture(scope="module")
def with_tls():
    with postgres() as database:
        key, certificate = (database.folder / "data" / f"server.{end}" for end in ("key", "crt"))
        request = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=test -addext"
        names = ["subjectAltName=IP:127.0.0.1", "-keyout", key, "-out", certificate]
        subprocess.run([*request.split(), *names], check=True, capture_output=True)
        shutil.chown(key, key.parent.owner())
        with (key.parent / "postgresql.conf").open("a") as settings:
            settings.write("ssl = on\n")
        database.stop()
        database.start()
        yield database.url, certificate


@pytest.mark.parametrize(
    "query",
    [
        "sslmode=require&channel_binding=require",
        "channel_binding=require&sslrootcert={}",
        "sslmode=require&connect_timeout=10&keepalives=1&gssencmode=disable",
        "sslmode=verify-full&sslrootcert=system",
        "sslrootcert=system",
        "ssl=true",
    ],
)
async def test_a_url_works_as_its_host_hands_it_out(with_tls, monkeypatch, query):
    url, certificate = with_tls
    monkeypatch.setenv("SSL_CERT_FILE", str(certificate))
    store = await PostgresStore.connect(f"{url}?{query.format(certificate)}")
    assert await store._pool.fetchval("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()")
    await store.close()


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("sslrootcert=system", "certificate verify failed.*sslrootcert=FILE"),
        ("sslmode=require&channel_binding=require", "verify failed.*sslrootcert=FILE"),
        ("sslmode=verify-full&sslrootcert=/nowhere", "sslrootcert"),
        ("sslmode=sometimes", "sslmode"),
        ("connect_timeout=soon", "connect_timeout.*seconds"),
        ("gssencmode=require", "gssencmode=require.*sslmode"),
        ("options=-c%20search_path%3Dcards", "search_path names must exist"),
        ("pgbouncer=true", "pgbouncer.*remove that option"),
    ],
)
async def test_one_that_cannot_work_is_refused_by_name_with_the_mend(with_tls, query, words):
    with pytest.raises(StoreError, match=words):
        await PostgresStore.connect(f"{with_tls[0]}?{query}")


@pytest.mark.parametrize(
    "pasted",
    [
        "jdbc:postgresql://me:secret@127.0.0.1:1/cards",
        "psql 'postgresql://me:secret@127.0.0.1:1/cards'",
        "host=127.0.0.1 password=secret",
        "postgresql://me:[secret]@127.0.0.1:1/cards",
        "postgresql://me:secret/@127.0.0.1:1/cards",
    ],
)
async def test_what_is_not_a_url_is_shown_one_and_its_password_is_not_repeated(pasted):
    with pytest.raises(StoreError, match="looks like postgresql://") as refusal:
        await PostgresStore.connect(pasted)
    assert "secret" not in str(refusal.value)


async def test_a_server_without_tls_is_not_taken_for_one_with_it(database_url):
    with pytest.raises(StoreError, match="rejected SSL"):
        await PostgresStore.connect(f"{database_url}?channel_binding=require")


async def test_a_role_that_was_only_granted_the_database_is_told_to_own_it(database_url):
    name, admin = database_url.rpartition("/")[2], await asyncpg.connect(database_url)
    await admin.execute(f"CREATE ROLE {name} LOGIN; GRANT ALL ON DATABASE {name} TO {name}")
    url = database_url.replace("cheppalle@", f"{name}@")
    with pytest.raises(StoreError, match=r"ALTER DATABASE .* OWNER TO"):
        await PostgresStore.connect(url)
    await admin.execute(f"ALTER DATABASE {name} OWNER TO {name}")
    await admin.close()
    await (await PostgresStore.connect(url)).close()


async def test_pgbouncer_is_refused_by_name(database):
    (port,) = free_ports(1)
    (settings := database.folder / "pgbouncer.ini").write_text(f"""
[databases]
postgres = host=127.0.0.1 port={database.port} user=cheppalle
[pgbouncer]
listen_addr = 127.0.0.1
listen_port = {port}
unix_socket_dir =
auth_type = any
pool_mode = transaction
""")
    user = database.folder.owner() if os.geteuid() == 0 else None
    pooler = await asyncio.create_subprocess_exec(
        program("pgbouncer"), settings, user=user, stderr=subprocess.PIPE
    )
    try:
        await pooler.stderr.readuntil(b"process up")
        with pytest.raises(StoreError, match=r"startup parameter.*PgBouncer: use the direct URL"):
            await PostgresStore.connect(f"postgresql://cheppalle@127.0.0.1:{port}/postgres")
    finally:
        pooler.kill()
        await pooler.wait()
