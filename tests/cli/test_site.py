import gzip
import json
import re
from html import unescape

import pytest
import typer

from cheppalle.cli.site import MARK
from cheppalle.cli.site_network import DEFAULT_ICE, DEFAULT_RELAYS, network_of
from tests.support.process import run


def test_a_site_has_the_engine_within_6_mb_its_licences_and_no_absolute_link(tmp_path):
    assert (
        run("site", tmp_path / "new" / "site", "--server", "https://cards.example.org").returncode
        == 0
    )
    site = tmp_path / "new" / "site"
    assert (
        3e6
        < sum(len(gzip.compress(each.read_bytes(), 6)) for each in site.glob("assets/engine-*"))
        <= 6e6
    )
    licences = (site / "assets" / "licences.txt").read_text()
    assert all(
        name in licences for name in ("Mozilla Public License", "PYTHON SOFTWARE", "msgspec")
    )
    shell = (site / "index.html").read_text()
    assert ('="/' in shell, "{{" in shell) == (False, False)
    assert 'data-site="https://cards.example.org"' in shell


def test_it_replaces_its_own_files_and_no_others(tmp_path):
    site = tmp_path / "site"
    (site / ".git").mkdir(parents=True)
    assert run("site", site).returncode == 0
    own = [site / "CNAME", site / "assets" / "photo.jpg", tmp_path / "outside"]
    for each in (*own, old := site / "assets" / "page-old.js"):
        each.write_text("kept")
    (site / MARK).write_text(json.dumps({"assets": ["page-old.js", "../../outside"]}))
    assert run("site", site).returncode == 0
    assert ([each.read_text() for each in own], old.exists()) == (["kept"] * 3, False)


@pytest.mark.parametrize("name", ["index.html", "assets/photo.jpg"])
def test_a_folder_that_holds_something_else_is_left_alone(tmp_path, name):
    (tmp_path / name).parent.mkdir(exist_ok=True)
    (tmp_path / name).write_text("mine")
    result = run("site", tmp_path)
    assert (result.returncode, "not an earlier site" in result.stderr) == (1, True)
    assert [each.read_text() for each in tmp_path.rglob("*") if each.is_file()] == ["mine"]


def test_a_file_or_a_bad_address_is_refused_by_name(tmp_path):
    (tmp_path / "file").touch()
    assert "Not a directory" in run("site", tmp_path / "file").stderr
    assert "--server must look like" in run("site", tmp_path, "--server", "javascript:1").stderr


def page_of(folder, *flags):
    assert run("site", folder, *flags).returncode == 0
    shell = unescape((folder / "index.html").read_text())
    ice = re.search(r'data-ice="(.*?\])"', shell)
    return re.search("connect-src 'self' ?(.*?);", shell)[1].split(), ice and json.loads(ice[1])


def test_each_flag_replaces_the_defaults_of_its_kind(tmp_path):
    stun = [{"urls": each} for each in DEFAULT_ICE]
    assert page_of(tmp_path) == (list(DEFAULT_RELAYS), stun)
    assert page_of(tmp_path, "--ice", "none") == (list(DEFAULT_RELAYS), [])
    assert page_of(tmp_path, "--server", "https://cards.example.org") == ([], None)
    relays = "--relay", "ws://127.0.0.1:7777/nostr", "--relay", "wss://relay.example.org"
    ice = "--ice", "stun:127.0.0.1:3478", "--ice", "turn:ada:p:a@ss<@[::1]:3478?transport=tcp"
    turn = {"urls": "turn:[::1]:3478?transport=tcp", "username": "ada", "credential": "p:a@ss<"}
    assert page_of(tmp_path, *relays, *ice) == (
        ["ws://127.0.0.1:7777", "wss://relay.example.org"],
        [{"urls": "stun:127.0.0.1:3478"}, turn],
    )


@pytest.mark.parametrize(
    ("relays", "ice"),
    [
        (["https://relay.example.org"], None),
        (["wss://a.example;script-src"], None),
        (["wss://"], None),
        (None, ["stun:example.org"]),
        (None, ["stun:example.org:99999"]),
        (None, ["turn:example.org:3478"]),
        (None, ["turn:ada:secret@example.org"]),
        (None, ["none", "stun:example.org:3478"]),
    ],
)
def test_a_bad_relay_or_ice_server_is_refused_by_its_flag(capsys, relays, ice):
    with pytest.raises(typer.Exit):
        network_of(None, relays, ice)
    said = capsys.readouterr().err
    assert ("--relay" if relays else "--ice") in said
    assert "secret" not in said
