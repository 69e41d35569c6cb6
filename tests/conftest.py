"""What every test can count on."""

import os

import pytest

pytest.register_assert_rewrite("tests.support")

# A developer's shell must not choose the tutorial that is tested.
for name in ("TUTOR_FOLDER", "TUTOR_PROFILE"):
    os.environ.pop(name, None)
