"""pygraphviz is asked for only where it has a wheel, so that installing needs no compiler."""

import runpy
import sys
import tomllib
from pathlib import Path
from types import SimpleNamespace

import pytest
from packaging.requirements import Requirement

ROOT = Path(__file__).parents[1]
DECLARED = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["dependencies"]


def asks_for_it(dependencies, **computer):
    named = (each for each in map(Requirement, dependencies) if each.name == "pygraphviz")
    return any(each.marker.evaluate(computer) for each in named)


@pytest.mark.parametrize(
    ("system", "with_wheel", "without"),
    [
        ("linux", ["x86_64", "aarch64"], ["armv7l", "i686", "ppc64le", "s390x"]),
        ("darwin", ["x86_64", "arm64"], []),
        ("win32", ["AMD64"], ["ARM64", "x86"]),
        ("freebsd14", [], ["amd64"]),
    ],
)
def test_the_marker_follows_the_wheels(system, with_wheel, without):
    for machine in with_wheel + without:
        asked = asks_for_it(DECLARED, sys_platform=system, platform_machine=machine)
        assert asked == (machine in with_wheel)


@pytest.mark.parametrize(
    ("platform", "kept"),
    [
        ("manylinux_2_28_x86_64", True),
        ("musllinux_1_2_x86_64", False),
        ("manylinux_2_17_x86_64", False),
    ],
)
def test_the_build_leaves_it_out_on_a_linux_that_no_marker_tells_apart(platform, kept, monkeypatch):
    # The build's own tools are not installed beside the tests.
    interface = SimpleNamespace(BuildHookInterface=SimpleNamespace)
    monkeypatch.setitem(sys.modules, "hatchling.builders.hooks.plugin.interface", interface)
    monkeypatch.setattr("packaging.tags.platform_tags", lambda: [platform])
    hook = runpy.run_path(str(ROOT / "hatch_build.py"))["WithoutCompiler"]
    core, build = SimpleNamespace(dependencies=list(DECLARED)), {}
    hook(metadata=SimpleNamespace(core=core)).initialize("standard", build)
    assert asks_for_it(core.dependencies, sys_platform="linux", platform_machine="x86_64") == kept
    assert len(core.dependencies) >= len(DECLARED) - 1
    assert build == ({} if kept else {"tag": f"py3-none-{platform}"})
