import pytest

from tutor import TutorError
from tutor.files.text import decode, decoded, read_text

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


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp1250", "Łowca Burz, Żelazny Rycerz"), ("cp1250", "Rytíř"), ("cp1250", "Łukasz"),
        ("cp1250", "Tűzmadár"), ("cp1251", "Цапля"), ("cp1251", "ВОЛК, Лицар вітру"),
        ("gbk", "白鹭"), ("gbk", "火焰骑士, 少女"), ("mac_roman", "Café"),
        ("mac_roman", "Maelström"), ("mac_roman", "Jackal’s Echo"), ("mac_roman", "Kite – Gale"),
        ("cp1252", "Zoë, Renée, Niño, Björn"), ("cp1252", "Søren"), ("cp932", "龍騎"),
        ("cp950", "假面騎士"), ("cp949", "가면 라이더"), ("cp850", "Müller, Bär"),
    ],
)  # fmt: skip
def test_a_few_names_are_enough_to_tell_an_older_code_page(encoding, names):
    text = f"Name,Type\n{names},Maiden\nTin Scout,Rider\n"
    read = decoded(text.encode(encoding))
    assert read.text == text and "UTF-8" in read.note
