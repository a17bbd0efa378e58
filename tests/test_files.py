"""Bytes into text."""

import pytest

from nltk_senseval3_es.errors import InputError
from nltk_senseval3_es.files import decode, read_text

TEXT = "El gato está en el jardín.\nLevantó el camión, ¿no?\nLa señora compró azúcar.\n"


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252", "mac_roman", "cp850"],
)
def test_every_ordinary_encoding_gives_the_same_text(encoding, line_end):
    text = TEXT.replace("\n", line_end)
    assert decode(text.encode(encoding), "a") == text


@pytest.mark.parametrize("text", ["La banda cobra €5", "a \x1b[31m b\x08", "花", ""])
def test_short_utf8_is_not_taken_for_anything_else(text):
    assert decode(text.encode(), "a") == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "cp1252", "mac_roman", "cp850"])
def test_accents_that_come_late_in_a_file_still_tell_its_encoding(encoding):
    text = "banco,entidad,El banco abre a las nueve.\n" * 2000 + TEXT
    assert decode(text.encode(encoding), "a") == text


def test_windows_text_that_is_utf8_by_chance_is_read():
    text = f"{TEXT}«CAFÉ», “ALÓ”"
    assert decode(text.encode("cp1252"), "a") == text


@pytest.mark.parametrize(
    "raw",
    [
        b"coraz\xc3\xb3n\nlate\n5 \x80\n",
        b"\xef\xbb\xbfcoraz\xc3\xb3n\nlate\n5 \x80\n",
        "“a”\rb\r".encode() + b"est\xe1 bien",
        "сердце\nb\n".encode() + b"\xa35",
        "corazón\nlate\ncamió".encode()[:-1],
    ],
)
def test_utf8_with_a_foreign_byte_is_refused_at_its_line(raw):
    with pytest.raises(InputError, match=r"a\.txt, line 3: .*UTF-8"):
        decode(raw, "a.txt")


def test_a_stray_byte_in_a_file(fixtures):
    with pytest.raises(InputError, match="line 3: the byte 0x80 is not UTF-8"):
        read_text(fixtures / "awkward/stray-byte.txt")
