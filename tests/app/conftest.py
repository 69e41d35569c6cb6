from functools import partial
from pathlib import Path

import pytest
from ipywidgets import Widget

from tests.support.screen import visit_app


@pytest.fixture
def table_app():
    """`table_app("?scenario=…")` visits a small tutorial that the tests own."""
    yield partial(visit_app, folder=Path(__file__).parents[1] / "fixtures" / "table")
    Widget.close_all()
