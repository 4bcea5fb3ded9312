import pytest
import yaml

from tests.support.server import ROOT


@pytest.fixture(scope="session")
def description():
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((ROOT / "openapi.yaml").read_text(encoding="utf-8"), loader)
