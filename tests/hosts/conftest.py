"""The whole app as a site, with the real Pyodide. These run only when named: pytest tests/hosts."""

import shutil
from pathlib import Path

import pytest

from tests.browser.conftest import browser, chromium, new_page, page, server  # noqa: F401
from tests.support.server import needs
from tests.support.site import once, runtime_through_npm
from tutor.files.tutorial import open_tutorial
from tutor.publish.export.site import export_site

SHOP = Path(__file__).parents[1] / "fixtures" / "formats" / "tutorial-1"


@pytest.fixture(scope="session")
def runtime():
    needs(shutil.which("npm"), "The browser's runtime is fetched through npm. Install Node.js.")
    return runtime_through_npm()


@pytest.fixture(scope="session")
def course(runtime, tmp_path_factory):
    """The built-in course at the smallest cap, which is the quickest to export."""

    def make(out):
        report = export_site(open_tutorial(), out, positions=1, runtime=runtime)
        assert not report.problems and report.engine.precompiled

    return once(tmp_path_factory, "a club", make)


@pytest.fixture
def shop(tmp_path):
    return shutil.copytree(SHOP, tmp_path / "shop")
