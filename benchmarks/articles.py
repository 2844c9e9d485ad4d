"""How much of each reference article is kept as its body: `python -m benchmarks.articles`."""

import gzip
import json
import re
import time
from collections import Counter
from statistics import fmean

from lxml import html

from newsglobe.reading.article import article_body
from tests.shared_data import SHARED


def reference_articles():
    """Yield each page, with its headline and its true body."""
    for name, body in json.loads((SHARED / "articles/bodies.json").read_text()).items():
        page = gzip.decompress((SHARED / f"articles/{name}.html.gz").read_bytes())
        root = html.fromstring(
            page.decode(errors="replace").encode(), parser=html.HTMLParser(encoding="utf-8")
        )
        yield (
            page,
            root.xpath("string(//meta[@property='og:title']/@content)") or root.findtext(".//title"),
            body,
        )


def precision_and_recall(found, true):
    """Compare two texts by their runs of four words."""
    ours, theirs = (
        Counter(zip(*(re.findall(r"\w+", text)[n:] for n in range(4)), strict=False))
        for text in (found, true)
    )
    shared = (ours & theirs).total()
    return shared / max(ours.total(), 1), shared / theirs.total()


def mean_scores(articles):
    """Return precision, recall and F1 over the pages. A page that gives no body counts as wholly wrong."""
    scores = [
        precision_and_recall(article_body(page, None, headline) or "", body)
        for page, headline, body in articles
    ]
    precision, recall = map(fmean, zip(*scores, strict=True))
    return precision, recall, 2 * precision * recall / (precision + recall)


if __name__ == "__main__":
    articles = list(reference_articles())
    print(
        "All {} pages: precision {:.3f}, recall {:.3f}, F1 {:.3f}".format(
            len(articles), *mean_scores(articles)
        )
    )
    kept = [article for article in articles if article_body(article[0], None, article[1])]
    print(
        "The {} with a body: precision {:.3f}, recall {:.3f}, F1 {:.3f}".format(len(kept), *mean_scores(kept))
    )
    start = time.process_time()
    mean_scores(articles)
    print(f"{(time.process_time() - start) / len(articles) * 1000:.0f} ms of CPU a page")
