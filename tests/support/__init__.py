"""All that tests share. A test imports from here, and never from another test."""

import pytest

pytest.register_assert_rewrite(
    "tests.support.keeping", "tests.support.store_contract", "tests.support.stored"
)
