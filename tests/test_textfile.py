import pytest

from assistant.errors import PartyError
from assistant.textfile import (
    decode,
    parse_table,
    parse_words,
    read_lines,
    read_table,
    read_text,
)

TEXT = "café\nyou’re\n"


@pytest.mark.parametrize(
    "content",
    [
        *(TEXT.encode(name) for name in ("utf-8", "utf-8-sig", "cp1252", "utf-16", "utf-32")),
        *(TEXT.encode(name) for name in ("utf-16-le", "utf-16-be")),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        "cafe\u0301\n\ufeffyou’re\u200b\n\x1a".encode(),
    ],
)
def test_text_reads_the_same_however_it_was_saved(content):
    assert decode(content, "list") == TEXT


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"PK\x03\x04rest", "a spreadsheet"),
        (b"{\\rtf1 cat}", "rich text"),
        (b"cat\ndog\x00 and bird", "not text"),
        ("cat\ndog\a".encode("utf-16"), "line 2 has a control character"),
        (b"cat\n" * 30, "too large"),
    ],
)
def test_what_is_not_text_is_refused_with_the_cause(content, cause):
    with pytest.raises(PartyError, match=f"^list .*{cause}"):
        decode(content, "list", max_bytes=100)


@pytest.mark.parametrize(("encoding", "name"), [("mac_roman", "MacRoman"), ("cp1252", "1252")])
def test_an_older_encoding_is_read_and_the_guess_is_named(caplog, encoding, name):
    text = "card,word\ncat,crème brûlée\nspoon,soufflé\n"
    assert decode(text.encode(), "list") == text
    assert not caplog.text
    assert decode(text.encode(encoding), "list") == text
    assert name in caplog.text


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    with pytest.raises(PartyError, match=r"gone\.txt: no such file"):
        read_text(tmp_path / "gone.txt")
    with pytest.raises(PartyError, match="is a folder"):
        read_text(tmp_path)
    (tmp_path / "huge.txt").write_bytes(b"x" * 5_000_001)
    with pytest.raises(PartyError, match=r"huge\.txt is too large: the limit is 5 MB"):
        read_text(tmp_path / "huge.txt")


def test_lines_keep_their_numbers(tmp_path):
    (tmp_path / "list").write_bytes(b"\r\n cat \r\n\t\r\ndog")
    assert read_lines(tmp_path / "list") == [(2, "cat"), (4, "dog")]


@pytest.mark.parametrize(
    "text",
    [
        "kerp\nhot dog\nyo-yo",
        "kerp, hot  dog; yo-yo,\r\n",
        "# ours\n\n- kerp\n* hot dog  # a food\n• yo-yo\nKERP",
        '1. kerp\n2) "hot dog"\n3.\tyo-yo',
    ],
)
def test_a_typed_list(text):
    assert parse_words(text) == ["kerp", "hot dog", "yo-yo"]


def test_a_comment_is_no_word():
    assert parse_words("# nothing yet\n") == []


@pytest.mark.parametrize(
    "text",
    [
        "card,word\nhot dog,hat\ncat,cow\n",
        "Word;Note;CARD\nhat;a, b;hot dog\n;;\ncow;;cat",
        'sep=;\n"card";"word"\n"hot dog";"hat"\n"cat";"cow"',
        "Our words\t\n\ncard\tword\t\nhot dog\that\t\ncard\tword\t\ncat\tcow",
        'card , word, note\n hot dog , "hat", "two\nlines"\ncat,cow,,,\n',
    ],
)
def test_a_table_reads_the_same_however_it_was_laid_out(tmp_path, text):
    (tmp_path / "table").write_text(text)
    rows = read_table(tmp_path / "table", ("card", "word"))
    assert [(row["card"], row["word"]) for row in rows] == [("hot dog", "hat"), ("cat", "cow")]


def test_rows_know_their_lines():
    rows = parse_table('title\ncard,note\ncat,"a\nb"\n\ndog', ["card"], "table")
    assert [row.line for row in rows] == [3, 6]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "is empty"),
        ("cat,cow", "needs a header row with the columns card, word"),
        ("card,word,word\ncat,cow,cup", "two columns called word"),
        ("card,word\ntree,1,000", "line 2: more cells than the header"),
        ('card,word,note\ncat,cow,"oops\ndog,den,fine', "line 2: a quote is opened and never"),
    ],
)
def test_a_table_that_could_be_misread_is_refused(text, cause):
    with pytest.raises(PartyError, match=cause):
        parse_table(text, ("card", "word"), "table")
