import shutil

import pytest

from host_sim.books.compiler import build_search


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    """The compiled search."""
    if not shutil.which("cc"):
        pytest.skip("the books' search needs a C compiler called cc")
    return build_search(tmp_path_factory.mktemp("search"))
