import pytest

from cheppalle.store.sqlite import SqliteStore
from tests.support.store_contract import StoreContract


class TestSqlite(StoreContract):
    @pytest.fixture
    def open_store(self, tmp_path):
        async def opened(clock):
            return SqliteStore(tmp_path, clock)

        return opened
