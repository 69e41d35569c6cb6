import pytest

from tutor import TutorError
from tutor.files.text import decode, read_text

TEXT = "name: Café’s\nlevel: 2\n"


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_text_reads_the_same_however_it_was_saved(encoding, newline):
    assert decode(TEXT.replace("\n", newline).encode(encoding)) == TEXT


def test_a_binary_file_is_not_text():
    with pytest.raises(TutorError, match=r"a\.png: This is not a text file"):
        decode(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(128, 256)), "a.png")


def test_a_missing_file_a_folder_and_a_large_file_are_each_named(tmp_path):
    (tmp_path / "big").write_text("x" * 2001)
    for name, cause in [("gone", "no such file"), ("", "a folder"), ("big", "limit of 2 KB")]:
        with pytest.raises(TutorError, match=cause) as caught:
            read_text(tmp_path / name, 2000)
        assert caught.value.place == str(tmp_path / name)
