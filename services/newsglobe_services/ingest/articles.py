"""Fetches the pages of the entries of feeds that ask for it, and sends their text as edits."""

import asyncio
from collections import Counter
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

from newsglobe.errors import InputError, NewsglobeError
from newsglobe.fetching.articles import ArticleFetcher
from newsglobe.fetching.session import FetchError
from newsglobe.reading.article import article_body
from newsglobe.reading.feeds.address import FeedAddress
from newsglobe.reading.feeds.entry import Entry
from newsglobe_services.ingest import metrics
from newsglobe_services.ingest.entries.amendments import WantedArticle
from newsglobe_services.ingest.entries.writer import ItemWriter

_MOST_WAITING_FOR_A_HOST = 1000
_ATTEMPTS = 3


class ArticleQueue:
    """Holds the articles that wait for each host, and fetches the newest first."""

    def __init__(self, fetcher: ArticleFetcher, writer: ItemWriter, tasks: asyncio.TaskGroup) -> None:
        self._fetcher, self._writer, self._tasks = fetcher, writer, tasks
        self._extractor = ThreadPoolExecutor(1, "extractor")
        self._hosts: dict[str, tuple[dict[str, WantedArticle], asyncio.Task[None]]] = {}
        self._under_way: set[tuple[str, str]] = set()
        self._addresses: dict[str, FeedAddress] = {}
        self.errors: dict[str, str | None] = {}
        """For each feed, why its last article gave no body."""

    def add(self, articles: Sequence[WantedArticle], feed: FeedAddress) -> None:
        """Queue a document's articles. One that does not fit comes again when its feed is next read."""
        for article in reversed(articles):
            self._addresses[article.feed] = feed
            if (article.item, article.marked.marks.content) in self._under_way:
                continue
            host = urlsplit(article.marked.entry.link or "").netloc
            if host not in self._hosts:
                self._hosts[host] = ({}, self._tasks.create_task(self._work_through(host)))
            waiting = self._hosts[host][0]
            waiting[article.item] = article
            if len(waiting) > _MOST_WAITING_FOR_A_HOST:
                del waiting[next(iter(waiting))]

    def keep_only(self, feeds: set[str]) -> None:
        """Drop the waiting articles of all other feeds. With no feeds, stop those under way too."""
        for host, (waiting, task) in list(self._hosts.items()):
            for item in [item for item, article in waiting.items() if article.feed not in feeds]:
                del waiting[item]
            if not feeds:
                task.cancel()
                del self._hosts[host]

    async def _work_through(self, host: str) -> None:
        waiting, failures = self._hosts[host][0], Counter[str]()
        while waiting:
            _, article = waiting.popitem()
            self._under_way.add(mark := (article.item, article.marked.marks.content))
            try:
                failures[article.item] += 1
                if await self._try(article, is_last_attempt=failures[article.item] >= _ATTEMPTS):
                    del failures[article.item]
                else:
                    waiting.setdefault(article.item, article)
            finally:
                self._under_way.discard(mark)
        del self._hosts[host]

    async def _try(self, article: WantedArticle, is_last_attempt: bool) -> bool:
        """Fetch and send one article. Return False if it is to be tried again."""
        body, outcome = None, "failed"
        try:
            body = await self._read(article.marked.entry, self._addresses[article.feed])
            outcome, self.errors[article.feed] = "body", None
        except NewsglobeError as error:
            self.errors[article.feed] = str(error)
            if not isinstance(error, FetchError):
                outcome = "no_body"
            elif error.may_pass and not is_last_attempt:
                return False
            elif error.kind == "robots":
                outcome = "disallowed"
        except Exception as error:
            # No page may stop the others.
            self.errors[article.feed] = f"reading the page failed with {type(error).__name__}"
        metrics.ARTICLES.labels(outcome).inc()
        await self._writer.add_article(article, body)
        return True

    async def _read(self, entry: Entry, feed: FeedAddress) -> str | None:
        """Return the page's text, or None if the feed gave as much itself."""
        page = await self._fetcher.fetch(entry.link or "", feed)
        if page.content_type and "html" not in page.content_type:
            raise InputError("the link does not lead to a web page")
        body = await asyncio.get_running_loop().run_in_executor(
            self._extractor,
            article_body,
            page.body or b"",
            page.charset,
            entry.title or "",
            entry.summary or "",
        )
        if body is None:
            raise InputError("the page does not show the article; it may be a paywall or a consent page")
        return body if len(body) > len(entry.body or "") else None
