from contextlib import closing

import pytest

from db.database import connect


@pytest.fixture
def empty(tmp_path):
    """A database with no recipes."""
    with closing(connect(tmp_path / "empty.db")) as db:
        yield db
