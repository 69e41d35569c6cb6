"""The copy of the notebooks that `tutor lab` makes."""

import stat

from tutor.files.folders import copy_missing


def test_a_copy_is_writable_keeps_edits_and_gains_new_notebooks(tmp_path):
    source, copy = tmp_path / "installed", tmp_path / "mine"
    (source / "chapter").mkdir(parents=True)
    (source / "first.ipynb").write_text("as shipped")
    (source / "first.ipynb").chmod(0o444)
    copy_missing(source, copy)
    assert (copy / "first.ipynb").stat().st_mode & stat.S_IWUSR

    (copy / "first.ipynb").write_text("edited")
    (source / "chapter" / "second.ipynb").write_text("new in this release")
    copy_missing(source, copy)
    assert (copy / "first.ipynb").read_text() == "edited"
    assert (copy / "chapter" / "second.ipynb").read_text() == "new in this release"
