"""Downloads from news databases. The articles are invented, in the databases' layouts."""

import io
import zipfile
from datetime import UTC, datetime
from pathlib import Path

import pytest

import newsglobe
from newsglobe.errors import InputError
from newsglobe.results.files import replacing

SHARED = Path(__file__).parents[5] / "shared" / "files"
FLOODS = "NAIROBI: Floods closed roads in Kenya.\n\nUPDATE: Two have opened again."

CLASSIC = """\
Download Request: Selected Items: 1-2
Time Of Request: Friday, March 7, 2025  10:00:00

        1 of 2 DOCUMENTS

        The Harbour Post

        March 3, 2025 Monday
        Late Edition

Floods close
roads

BYLINE: A reporter

LENGTH: 12 words

NAIROBI: Floods closed roads
in Kenya.

UPDATE: Two have opened again.

LOAD-DATE: March 4, 2025

LANGUAGE: ENGLISH

        Copyright 2025 The Harbour Post
        All Rights Reserved

        Der Hafenbote

        Dienstag 4. März 2025

Streik endet

LÄNGE: 5 Wörter

Der Streik in Paris endet.

UPDATE: 5. März 2025

SPRACHE: GERMAN; DEUTSCH

        Copyright 2025 Der Hafenbote
"""
COVER = [
    "Date and Time: Friday, 7 March 2025 10:00",
    "Job Number: 1",
    "Documents (2)",
    "1. Floods close roads",
]
UNI = [
    *("Floods close roads", "The Harbour Post", "March 3, 2025 Monday", "Copyright 2025 March Media"),
    *("Length:\xa012 words", "Body", *FLOODS.split("\n\n"), "Graphic", "A flooded road", "Classification"),
    *("Language:\xa0ENGLISH", "Load-Date:\xa0March 4, 2025", "End of Document"),
    *("Streik endet", "Der Hafenbote", "Dienstag 4. März 2025", "Body", "Der Streik in Paris endet."),
    *("Load-Date:\xa0March 5, 2025", "End of Document"),
]
FACTIVA = [
    *("World", "Floods close roads", "By A Reporter With A Long Name", "12 words", "3 March 2025"),
    *("The Harbour Post", "HARB", "English", "(c) 2025 The Harbour Post", *FLOODS.split("\n\n")),
    "Document HARB000020250303el3300001",
    *("Streik endet", "5 Wörter", "4 März 2025", "Der Hafenbote", "HAFB", "Deutsch", "Copyright 2025"),
    *("Der Streik in Paris endet.", "Dokument HAFB000020250304el3400002"),
]
FACTIVA_CODED = [
    *("HD\tFloods close roads", "WC\t12 words", "PD\t3 March 2025", "SN\tThe Harbour Post", "TD"),
    *(*FLOODS.split("\n\n"), "RE\tkenya : Kenya", "AN\tDocument HARB000020250303el3300001"),
    *("HD Streik endet", "PD 4 März 2025", "SN Der Hafenbote", "TD Der Streik in Paris endet."),
    *("RE fra : Frankreich", "AN Dokument HAFB000020250304el3400002"),
]
EXPECTED = [
    ("Floods close roads", "The Harbour Post", datetime(2025, 3, 3, tzinfo=UTC), FLOODS),
    ("Streik endet", "Der Hafenbote", datetime(2025, 3, 4, tzinfo=UTC), "Der Streik in Paris endet."),
]


def zipped(members):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as package:
        for name, content in members.items():
            package.writestr(name, content)
    return buffer.getvalue()


def word(lines):
    body = "".join(f"<p><r><t>{line[:4]}</t></r><r><t>{line[4:]}</t></r></p>" for line in lines)
    namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    document = f'<document xmlns="{namespace}"><body>{body}</body></document>'
    return zipped({"[Content_Types].xml": "", "word/document.xml": document})


def rtf(lines):
    text = "\\par ".join(lines).replace("\t", "\\cell ")
    return "{\\rtf1\\ansi " + "".join(c if c.isascii() else f"\\u{ord(c)}?" for c in text) + "}"


def html(lines):
    cells = (line.replace("\t", "&nbsp;</td><td>") for line in lines)
    return "<html><body><form><table>" + "".join(f"<tr><td>{row}</td></tr>" for row in cells)


def read(path):
    return list(newsglobe.read(path, on_bad_row=lambda bad: pytest.fail(str(bad))))


DOWNLOADS = {
    "classic.TXT": CLASSIC,
    "classic.docx": word(CLASSIC.splitlines()),
    "uni.DOCX": word(COVER + UNI),
    "uni.rtf": rtf(UNI),
    "uni.txt": "\r\n".join(COVER + UNI),
    "uni.zip": zipped({"1.docx": word(UNI[:14]), "2.docx": word(UNI[14:]), "doclist.docx": word(COVER)}),
    "factiva.rtf": rtf(FACTIVA),
    "factiva.txt": "\n\n".join(FACTIVA),
    "coded.rtf": rtf(FACTIVA_CODED),
    "coded.html": html(FACTIVA_CODED),
}


@pytest.mark.parametrize("name", DOWNLOADS)
def test_each_download_gives_its_articles_and_nothing_else(saved, name):
    items = read(saved(name, DOWNLOADS[name]))
    assert [(item.title, item.source, item.published, item.body) for item in items] == EXPECTED


def test_a_table_of_downloaded_text_is_still_a_table(saved):
    (item,) = read(saved("export", 'id,text\n7,"Rain fell.\nEnd of Document\n"\n'))
    assert item.id == "7"


def test_a_database_names_the_language_in_its_own_way(saved):
    assert [item.lang for item in read(saved("a.txt", CLASSIC))] == ["en", "de"]


def test_a_document_in_no_known_layout_is_a_bad_row(saved):
    bad = []
    path = saved("a.txt", "\n".join([*UNI, "This document cannot be shown.", "End of Document"]))
    assert len(list(newsglobe.read(path, on_bad_row=bad.append))) == 2
    assert "document 3" in str(*bad)


def test_a_folder_and_its_zip_give_the_same_items(tmp_path, saved, caplog):
    members = {
        "b/late.csv": "id,date,title\n2,2025-03-04,Late\n",
        "a.jsonl": '{"id": 1, "date": "2025-03-03", "title": "Early"}',
        "c.txt": "One article\n\nof two paragraphs.",
        "d.docx": word(["A Word file", "of two paragraphs."]),
        "README.txt": "About these files",
        "__MACOSX/._a.jsonl": "\0",
        "out.csv": "title\nA saved result\n",
        "out.csv.provenance.json": "{}",
        "photo.jpg": "",
    }
    zipfile.ZipFile(saved("news.zip", zipped(members))).extractall(tmp_path / "news")
    assert [item.id for item in read(tmp_path / "news")] == ["1", "2", "c.txt", "d.docx"]
    assert read(tmp_path / "news.zip") == read(tmp_path / "news")
    assert "out.csv, photo.jpg" in caplog.text
    with pytest.raises(InputError, match="also the input"):
        replacing(tmp_path / "news/a.jsonl", [tmp_path / "news"]).__enter__()


@pytest.mark.parametrize(
    ("content", "message"),
    [(zipped({"a.csv": "title\nA\n"})[:-30], "not a zip"), (zipped({"a.pdf": ""}), "holds no file of news")],
    ids=["cut short", "no news"],
)
def test_a_zip_that_cannot_be_read_says_why(saved, content, message):
    with pytest.raises(InputError, match=message):
        read(saved("a.zip", content))


@pytest.mark.skipif(not SHARED.exists(), reason="needs the reference files in ../shared")
@pytest.mark.parametrize("name", ["nexis-classic.txt", "nexis-uni.docx"])
def test_real_nexis_layouts(name):
    items = read(SHARED / name)
    assert len(items) == 10
    assert all(item.title and item.source and item.published and item.body for item in items)
    for mark in ("length:", "load-date:", "byline:", "all rights reserved", "search terms", "documents\n"):
        assert not any(mark in f"{item.title}\n{item.body}".lower() for item in items)
