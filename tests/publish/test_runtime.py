"""Finding the browser's runtime. A made-up package on a loopback server stands in for the real."""

import io
import os
import tarfile
from hashlib import sha256
from pathlib import Path

import pytest

from tests.support.site import static_host
from tutor.cli import export, main
from tutor.engine.errors import TutorError
from tutor.publish.export import packages
from tutor.publish.export.runtime import NoRuntime, Package, find_runtime

CODE = b"export default 1"
SHOP = Path(__file__).parents[1] / "fixtures" / "formats" / "tutorial-1"


def toy(*downloads):
    return [Package("toy", "1.0", downloads, {"dist/toy.js": sha256(CODE).hexdigest()})]


def pack(file, content=CODE):
    with tarfile.open(file, "w:gz") as archive:
        member = tarfile.TarInfo("package/dist/toy.js")
        member.size = len(content)
        archive.addfile(member, io.BytesIO(content))


@pytest.fixture(autouse=True)
def no_npm_and_an_empty_cache(tmp_path, monkeypatch):
    (tmp_path / "bin").mkdir()
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    monkeypatch.setenv("TUTOR_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")


@pytest.fixture
def makers(tmp_path):
    for name, content in (("good", CODE), ("changed", b"export default 2")):
        (folder := tmp_path / "www" / name / "1.0" / "dist").mkdir(parents=True)
        (folder / "toy.js").write_bytes(content)
    with static_host(tmp_path / "www", asked=(asked := [])) as host:
        yield lambda name: f"{host}{name}/{{version}}/", asked


def test_it_is_downloaded_once_from_the_first_place_that_has_the_pinned_file(makers):
    place, asked = makers
    for _ in range(2):
        found = find_runtime(packages=toy(place("absent"), place("changed"), place("good")))
        assert found.files == {"toy.js": CODE}
    assert len(asked) == 3


def test_a_file_with_another_checksum_is_never_used_even_from_the_cache(makers, tmp_path):
    place, _ = makers
    find_runtime(packages=toy(place("good")))
    next((tmp_path / "cache").rglob("toy.js")).write_bytes(b"damaged")
    with pytest.raises(NoRuntime, match=r"npm is not installed; .*toy\.js has the wrong checksum"):
        find_runtime(packages=toy(place("changed")))


@pytest.mark.skipif(os.name != "posix", reason="The stand-in for npm is a shell script.")
def test_npm_is_asked_before_any_download(makers, tmp_path):
    place, asked = makers
    pack(tmp_path / "toy.tgz")
    npm = tmp_path / "bin" / "npm"
    npm.write_text(f'#!/bin/sh\n[ "$1 $2" = "pack toy@1.0" ] && /bin/cp "{tmp_path}/toy.tgz" .\n')
    npm.chmod(0o755)
    assert (find_runtime(packages=toy(place("good"))).files, asked) == ({"toy.js": CODE}, [])


def test_a_folder_may_hold_the_archive_and_is_told_what_it_lacks(tmp_path):
    (folder := tmp_path / "mine").mkdir()
    pack(folder / "old.tgz", b"another version")
    with pytest.raises(TutorError, match=r"mine: .*toy@1\.0 \(dist/toy\.js\).*npm pack toy@1\.0"):
        find_runtime(folder, toy())
    pack(folder / "new.tgz")
    assert find_runtime(folder, toy()).files == {"toy.js": CODE}


def test_with_no_runtime_the_lessons_are_written_and_the_reason_is_given(
    makers, tmp_path, monkeypatch, capsys
):
    place, _ = makers
    monkeypatch.setattr(export, "find_runtime", lambda at: find_runtime(at, toy(place("absent"))))
    assert main(["export", str(SHOP), "--out", str(tmp_path / "site")]) == 0
    said = capsys.readouterr().out
    assert "no engine" in said and "did not load" in said and "--runtime DIR" in said
    assert (tmp_path / "site" / "index.html").exists()


def test_a_site_carries_the_declared_packages_with_theirs_and_nothing_of_jupyter():
    tree = packages.libraries()
    names = {name.partition("/")[0] for name in tree}
    assert names >= {"jinja2", "markupsafe", "markdown_it", "mdurl", "yaml", "openpyxl"}
    assert names.isdisjoint({"ipywidgets", "IPython", "traitlets", "tornado", "PIL", "nbformat"})
    assert [name for name in tree if name.endswith((".so", ".pyd"))] == []
