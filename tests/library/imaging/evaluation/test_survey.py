"""The answers here are a script's, made to test the scoring."""

import json
from collections import Counter
from pathlib import Path

import pytest
from playwright.sync_api import expect
from typer.testing import CliRunner

from newsglobe.errors import NewsglobeError
from newsglobe.imaging.evaluation.survey import compose_survey, topic_of
from newsglobe.imaging.evaluation.survey_files import load_survey, read_answers, save_survey
from newsglobe_services.cli.evaluate.survey import app

SAMPLES = Path(__file__).with_name("samples")
HEADER = "questionnaire,question,first,second,about\n"


@pytest.fixture(scope="module")
def topics(corpus, themes):
    return [topic_of(corpus, query, "paragraph", 6, paper=True) for query in themes]


def run(*arguments):
    return CliRunner().invoke(app, ["survey", *map(str, arguments)])


def test_questions_follow_the_papers_design(topics):
    survey = compose_survey(topics, readers=2, questions=60, seed=0)
    images = {topic.query: topic.images for topic in topics}
    first, second = survey.questionnaires.values()
    assert first != second
    assert list(Counter(frozenset(each.scheme for each in q.lists) for q in first).values()) == [6] * 10
    assert list(Counter(q.query for q in first).values()) == [20] * 3
    for question in first:
        [decoy] = set(question.topics) - {question.query}
        assert len(set(question.passages)) == 3
        assert all(question.query in text and decoy not in text for text in question.passages)
        assert len({(each.scheme, each.is_decoy) for each in question.lists}) == 4
        [length] = {len(each.words) for each in question.lists}
        for each in question.lists:
            assert each.words == images[decoy if each.is_decoy else question.query][each.scheme][:length]
    assert {q.lists[0].is_decoy for q in first} == {q.topics[0] == q.query for q in first} == {True, False}


def test_a_seed_fixes_the_survey_and_names_tell_surveys_apart(topics):
    same, again, other = (compose_survey(topics, 1, 10, seed) for seed in (0, 0, 1))
    assert same == again
    assert same.questionnaires.keys() != other.questionnaires.keys()


def test_a_decoy_must_exist(topics):
    with pytest.raises(NewsglobeError, match="at least two queries"):
        compose_survey(topics[:1], 1, 10, 0)
    with pytest.raises(NewsglobeError, match="they match the same text"):
        compose_survey([topics[0], topics[0]], 1, 10, 0)


def test_write_then_score(news, tmp_path):
    folder = tmp_path / "survey"
    pages = run("write", news, "--out", folder, "--readers", 2).stdout.splitlines()
    assert len(pages) == 2
    assert not any(word in Path(pages[0]).read_text() for word in ("l1lr", "decoy", '"query"'))
    rows = []
    for name, questions in load_survey(folder).questionnaires.items():
        for number, question in enumerate(questions, 1):
            liked = [n for n, each in enumerate(question.lists) if each.scheme == "chi" and not each.is_decoy]
            about = "XY"[question.topics.index(question.query)]
            rows.append(f"{name},{number},{''.join('ABCD'[n] for n in liked)},,{about}\n")
    (tmp_path / "answers.csv").write_text(HEADER + "".join(rows))
    scored = list(
        map(json.loads, run("score", folder, tmp_path / "answers.csv", "--json").stdout.splitlines())
    )
    assert [scored[1][key] for key in ("scheme", "first", "n")] == ["chi", 48, 48]
    assert run("score", folder, tmp_path / "answers.csv").stdout.count("chi is better") == 4
    assert "choose another folder" in str(run("write", news, "--out", folder).exception)


def test_a_saved_key_and_answers_of_version_1():
    answers = list(read_answers(load_survey(SAMPLES), [SAMPLES / "answers.csv"]))
    assert [(answer.outcomes(), answer.knew_query) for answer in answers] == [
        ({"chi": "second", "l1lr": "first"}, True),
        ({"cooc": "bad", "bns": "bad"}, False),
    ]


def test_a_key_of_a_later_version_is_refused(tmp_path):
    (tmp_path / "key.json").write_text('{"version": 2, "questionnaires": {}}')
    with pytest.raises(NewsglobeError, match="unknown schema version"):
        load_survey(tmp_path)


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("reader-1-ffffff,1,A,,X", "line 2: this survey has no questionnaire"),
        ("reader-1-a1b2c3,3,A,,X", "a number from 1 to 2"),
        ("reader-1-a1b2c3,1,E,,X", "`first` must be A, B, C, D or empty"),
        ("reader-1-a1b2c3,1,A,a,X", "a second choice needs"),
        ("reader-1-a1b2c3,1,A,,yes", "`about` must be"),
        ("reader-1-a1b2c3,1,A,,X\nreader-1-a1b2c3,1,B,,X", "line 3: question 1 .* also answered in .*line 2"),
    ],
)
def test_a_wrong_answer_names_its_line(tmp_path, rows, message):
    (tmp_path / "answers.csv").write_text(HEADER + rows)
    with pytest.raises(NewsglobeError, match=message):
        list(read_answers(load_survey(SAMPLES), [tmp_path / "answers.csv"]))


def test_the_page_asks_resumes_and_saves(browser, tmp_path):
    survey = load_survey(SAMPLES)
    markup = survey.questionnaires["reader-1-a1b2c3"][0].passages[0] = "</script><b>Bold</b> & plain"
    [file] = save_survey(survey, tmp_path)
    with browser.new_page() as page:

        def answer(**choices):
            for group, label in choices.items():
                page.locator(f"#{group}").get_by_label(label, exact=True).check()
            page.get_by_role("button", name="Next").click()

        page.goto(file.as_uri())
        expect(page.locator("blockquote").first).to_have_text(markup)
        expect(page.locator("#about")).to_be_hidden()
        answer(first="C", second="C")
        expect(page.get_by_role("alert")).to_contain_text("differs")
        answer(second="A")
        page.reload()
        expect(page.locator("#lists")).to_be_hidden()
        answer(about="japan")
        answer(first="A")
        answer(about="both")
        expect(page.get_by_role("heading", level=1)).to_have_text("Thank you")
        with page.expect_download() as download:
            page.get_by_role("button", name="Save my answers").click()
        assert download.value.path().read_text() == (SAMPLES / "answers.csv").read_text()
