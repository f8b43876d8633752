import os
import signal
from urllib.request import urlopen

from tests.support.checkout import copy_checkout
from tests.support.process import start_server


def test_make_play_sets_itself_up_and_serves_from_a_folder_with_a_space_and_a_quote(tmp_path):
    checkout = copy_checkout(tmp_path / "Ada's card games" / "cheppalle")
    environment = os.environ | {"BROWSER": "true", "CHEPPALLE_DATA": str(tmp_path / "data")}
    options = {"cwd": checkout, "env": environment, "start_new_session": True}
    with start_server("play", "FLAGS=--host 127.0.0.1", command=["make"], **options) as make:
        try:
            assert "/assets/page-" in urlopen(make.url).read().decode()
        finally:
            os.killpg(make.pid, signal.SIGKILL)
