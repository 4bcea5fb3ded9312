import os
import shutil

import pytest


@pytest.fixture(scope="session")
def program():
    def find(name):
        found = shutil.which(name, path=f"{os.environ['PATH']}:/usr/sbin")
        if found is None:
            give_up = pytest.fail if os.environ.get("CAIRN_REQUIRE_PROGRAMS") else pytest.skip
            give_up(f"{name} is not installed")
        return found

    return find
