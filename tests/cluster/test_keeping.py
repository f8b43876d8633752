import pytest

from tests.support.keeping import Keeping


class TestOnPostgres(Keeping):
    @pytest.fixture
    def server(self, node):
        return node

    @pytest.fixture
    def age_marks(self, admin):
        older = "UPDATE cheppalle_expiring SET at = at - make_interval(days => $1)"
        return lambda days: admin.execute(older, days)
