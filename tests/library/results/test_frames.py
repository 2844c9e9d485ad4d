from datetime import UTC, datetime
from pathlib import Path

import pandas as pd
import polars as pl
import pytest

import newsglobe
from newsglobe.errors import InputError

NEWS = {
    "Headline": ["Floods hit Kenya", None, "Namibia holds an election", "Floods hit Kenya"],
    "date": [datetime(2025, 3, day, tzinfo=UTC) for day in (9, 2, 1, 9)],
    "country": ["mine", "mine", None, "mine"],
}
COUNTRIES = ["KE", None, "NA", "KE"]


def values(column):
    return [None if pd.isna(value) else value for value in column]


def test_a_pandas_frame_keeps_its_index_order_columns_and_rows():
    frame = pd.DataFrame(NEWS, index=["z", "a", "a", "m"]).assign(tags=[["x"], [], None, ["y"]])
    before = frame.copy()
    labelled = newsglobe.classify(frame)
    pd.testing.assert_frame_equal(labelled[frame.columns], before)
    pd.testing.assert_frame_equal(frame, before)
    assert values(labelled["newsglobe_country"]) == COUNTRIES
    assert values(labelled["country_name"]) == ["Kenya", None, "Namibia", "Kenya"]
    assert labelled["problem"].notna().tolist() == [False, True, False, False]


@pytest.mark.parametrize("kind", [pl.DataFrame, pl.LazyFrame])
def test_a_polars_frame_comes_back_as_its_kind(kind):
    labelled = newsglobe.classify(kind(NEWS))
    assert isinstance(labelled, kind)
    assert labelled.lazy().collect().select(*NEWS).equals(pl.DataFrame(NEWS))
    assert labelled.lazy().collect()["newsglobe_country"].to_list() == COUNTRIES


def test_odd_columns_and_missing_values_of_pandas():
    frame = pd.DataFrame([["Floods hit Kenya", 1, 2], [pd.NA, 3, 4]], columns=[0, "n", "n"]).convert_dtypes()
    assert values(newsglobe.classify(frame, columns={"title": "0"})["country"]) == ["KE", None]
    with pytest.raises(InputError, match="columns="):
        newsglobe.classify(frame)


@pytest.mark.parametrize("frame", [pd.DataFrame(NEWS).iloc[:0], pl.DataFrame(NEWS).clear()])
def test_an_empty_frame_gets_the_columns(frame):
    labelled = newsglobe.classify(frame)
    assert (len(labelled), "newsglobe_country" in labelled.columns) == (0, True)


def test_an_index_of_dates_dates_the_items():
    frame = pd.DataFrame({"text": ["Rain", "Snow"]}, index=pd.to_datetime(["2025-03-04", None]))
    assert [item.published for item in newsglobe.read(frame)] == [datetime(2025, 3, 4, tzinfo=UTC), None]


def test_a_row_is_repeated_for_each_part():
    frame = pd.DataFrame({"text": ["Rain fell in Kenya.\n\nSnow fell in Norway."]}, index=[7])
    labelled = newsglobe.classify(frame, unit="paragraph")
    assert list(labelled[["part", "country"]].itertuples(name=None)) == [(7, 1, "KE"), (7, 2, "NO")]


def test_lists_keep_every_position():
    records = pd.DataFrame(NEWS).to_dict("records")
    for news in (records, NEWS["Headline"], pd.Series(NEWS["Headline"]), iter(records)):
        assert [item.country for item in newsglobe.classify(news)] == COUNTRIES


def test_paths_are_read(tmp_path):
    pd.DataFrame(NEWS).dropna().to_csv(path := tmp_path / "news.csv")
    for news in (path, str(path), [path], [str(path)], newsglobe.read(path)):
        assert [item.country for item in newsglobe.classify(news)] == ["KE", "KE"]
    with pytest.raises(InputError, match="no such file"):
        newsglobe.classify(["missing.csv"])


def test_results_become_frames_and_show_as_text():
    labelled = newsglobe.classify(["Namibia holds <script>an election"])
    for frame in (labelled.to_pandas(), labelled.to_polars()):
        assert (frame["country"][0], frame["country_name"][0]) == ("NA", "Namibia")
    assert "&lt;script&gt;" in labelled._repr_html_()
    assert "<script>" not in labelled._repr_html_()


def test_the_manuals_example_runs(tmp_path, monkeypatch):
    manual = (Path(__file__).parents[3] / "docs/python.md").read_text()
    monkeypatch.chdir(tmp_path)
    titles = ["Floods close roads around Nairobi"] * 2 + ["Namibia holds an election"]
    pd.DataFrame({"title": titles, "date": "2025-03-04", "source": ["A", "B", "C"]}).to_csv("news.csv")
    exec(manual.split("```python")[1].split("```")[0], names := {})
    assert pd.read_excel("labelled.xlsx", engine="calamine")["country_name"].tolist() == [
        "Kenya",
        "Kenya",
        "Namibia",
    ]
    assert names["events"].to_polars().select("country_name", "item_count").rows() == [("Kenya", 2)]
    assert newsglobe.provenance_of(names["events"])["inputs"][0]["items"] == 3


def test_a_corpus_takes_a_frame_and_its_image_is_a_table_with_a_record():
    days = [f"{name} {number}" for name in ("Monday", "Friday", "Sunday") for number in range(8)]
    texts = [f"{day}: the harbour strike stops ferries" for day in days]
    texts += [f"{day}: the school choir sings" for day in days]
    corpus = newsglobe.Corpus(pl.DataFrame({"text": texts}))
    image = corpus.image("harbour", k=2, scheme="chi")
    assert image.to_pandas()["word"].tolist() == [word.word for word in image.words] != []
    assert image.words[0].word in image._repr_html_()
    record = newsglobe.provenance_of(image)
    assert (record["options"]["k"], record["inputs"][0]["items"]) == (2, 48)
    assert corpus.image("nowhere")._repr_html_().startswith("<p>")
