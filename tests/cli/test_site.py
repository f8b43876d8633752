import gzip
import json

import pytest

from cheppalle.cli.site import MARK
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
