"""Tells which older code page a file that is not UTF-8 was saved in.

A card sheet is nearly all ASCII, with a few accented names. That is too little for the libraries
that judge running prose, so each reading of just those words is priced in bits by how it is
spelled, and the cheapest wins.
"""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from functools import partial
from itertools import islice, pairwise
from typing import NamedTuple

_SAMPLE_WORDS, _LONGEST_WORD = 200, 60
# The prices, in bits. A letter of a language, a common Chinese character, a rare one, a sign:
_LETTER, _COMMON, _RARE, _SIGN = 5.0, 11.5, 20.0, 16.0
# What hardly any word does, such as a capital in its middle.
_ODD = 15.0
_PUNCTUATION = "’‘“”„«»–—…·•×½°€£©®™¿¡\xa0、。，・：！？（）「」《》"
_VOWELS = "aeiouyæøœıаеёиоуыэюяєіαεηιουω"
_RARE_LETTERS = "ёщэфђѓјљњћќўџґѕξψζ"
_APOSTROPHE = re.compile(r"(?i)(?<=\w)’(?:s|t|d|m|ll|re|ve)\b|\b(?:[a-z]|qu|dell|all|un)’(?=\w)")
# Signs and letters where the languages that have them never put them.
_MISPLACED = re.compile(
    r"(?i)\w[„‚¿¡£]|[™®©°£»][^\W\d]|\b[ьъыςßñ]|ñ(?![aeiouáéíóú])|œ(?![iu])|õ(?!e)|[ìù]\w"
    r"|[èê][aeiou]|[^\Waeiouyąęó]ź[^\Waeiouyąęó]"
)

_WESTERN = (
    "àâçéèêëîïôùûœ", "äöüß", "áéíóúñü", "áàâãçéêíóôõú", "àèéìòù", "åäöé", "æøåé", "þæðö",
)  # fmt: skip
_CENTRAL = ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "ăâîşţ", "čćđšž")
_CYRILLIC = ("абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "абвгґдеєжзиіїйклмнопрстуфхцчшщьюя")


class CodePage(NamedTuple):
    codec: str
    title: str
    # The price of supposing it at all.
    doubt: float
    # The letters beyond ASCII, in each language that it serves.
    alphabets: tuple[str, ...] = ("",)
    # The first and last of its common two-byte characters, as bytes.
    common: tuple[int, int] = (0, 0)


CODE_PAGES = (
    CodePage("cp1252", "Windows-1252 (Western)", 0, _WESTERN),
    CodePage("cp1250", "Windows-1250 (Central European)", 2, _CENTRAL),
    CodePage("mac_roman", "Mac Roman", 4, _WESTERN),
    CodePage("cp1251", "Windows-1251 (Cyrillic)", 2, _CYRILLIC),
    CodePage("cp850", "DOS (Western)", 6, _WESTERN),
    CodePage("cp1254", "Windows-1254 (Turkish)", 5, ("çğıöşüâİ",)),
    CodePage("cp1253", "Windows-1253 (Greek)", 7, ("αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋ",)),
    CodePage("cp932", "Shift-JIS (Japanese)", 3, common=(0x829F, 0x9872)),
    CodePage("gb18030", "GBK (Simplified Chinese)", 3, common=(0xB0A1, 0xD7F9)),
    CodePage("cp950", "Big5 (Traditional Chinese)", 6, common=(0xA440, 0xC67E)),
    CodePage("cp949", "Windows-949 (Korean)", 6, common=(0xB0A1, 0xC8FE)),
)


def _is_latin(letter: str) -> bool:
    return letter < "\u0250"


def _is_wide(letter: str) -> bool:
    return letter >= "\u2e80"


def _is_vowel(letter: str) -> bool:
    return unicodedata.normalize("NFD", letter.lower())[0] in _VOWELS


def _wide_price(page: CodePage, letter: str) -> float:
    if "ぁ" <= letter <= "ー":
        return 7.0 if page.codec == "cp932" else _RARE
    first, last = page.common
    code = letter.encode(page.codec)
    # Where the common ones start high, so does their second byte.
    common = first <= int.from_bytes(code) <= last and (first < 0xB000 or code[-1] > 0xA0)
    # Korean has far fewer syllables in use than Chinese has characters.
    return (9.5 if "가" <= letter <= "힣" else _COMMON) if common else _RARE


def _price(page: CodePage, alphabet: str, letter: str) -> float:
    if letter in _PUNCTUATION:
        return _LETTER
    if unicodedata.category(letter).startswith("C"):
        return 4 * _SIGN
    if _is_wide(letter):
        return _wide_price(page, letter)
    if letter.lower() in alphabet or letter in alphabet:
        return _LETTER + 3 if letter.lower() in _RARE_LETTERS else _LETTER
    # Names come from many languages.
    return _LETTER + 4 if any(letter.lower() in each for each in page.alphabets) else _SIGN


def _oddities(word: str) -> Iterator[bool]:
    for a, b in pairwise(word):
        if a.isalpha() and b.isalpha() and not (a + b).isascii():
            yield a.islower() and b.isupper()
            yield _is_latin(a) != _is_latin(b)
    for a, b, c in zip(word, word[1:], word[2:], strict=False):
        if not (three := a + b + c).isascii():
            yield three[:2].isupper() and three.isalpha() and c.islower()
            yield all(_is_latin(each) and not each.isascii() for each in three)
            inside = a.isalpha() and c.isalpha() and not (b.isalpha() or _is_wide(a))
            parts_words = b in "·•" and c.isupper()
            yield inside and not (parts_words or _APOSTROPHE.search(word))
    for run in re.findall(r"[^\W\d_]+", word):
        if not (run.isascii() or any(map(_is_wide, run))):
            shape = "".join("a" if _is_vowel(letter) else "b" for letter in run)
            yield "a" not in shape
            yield "bbbbb" in shape or "aaaa" in shape
            yield len(run) > 1 and not any(map(str.isascii, run)) and _is_latin(run)
    yield from (True for _ in _MISPLACED.finditer(word))


def _bits(page: CodePage, words: list[str]) -> float:
    letters = [letter for word in words for letter in word if not letter.isascii()]
    spelling = min(sum(map(partial(_price, page, each), letters)) for each in page.alphabets)
    return page.doubt + spelling + _ODD * sum(sum(_oddities(word)) for word in words)


def _foreign_words(data: bytes) -> list[bytes]:
    # These bytes are never half of a character, whichever the code page.
    words = dict.fromkeys(re.split(rb"[\0-/:-?]+", data))
    return list(islice((word for word in words if not word.isascii()), _SAMPLE_WORDS))


def likeliest(data: bytes) -> CodePage:
    """The code page under which the bytes read most like words."""
    sample, prices = _foreign_words(data), {}
    for page in CODE_PAGES:
        try:
            data.decode(page.codec)
            words = [word.decode(page.codec)[:_LONGEST_WORD] for word in sample]
        except UnicodeDecodeError:
            continue
        prices[page] = _bits(page, words)
    # Mac Roman has a character for every byte, so there is always one.
    return min(prices, key=prices.__getitem__)
