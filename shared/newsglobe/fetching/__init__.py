"""HTTP requests within limits, through any proxy, and to public addresses only.

Open a session with `session.open_session`, and wrap a request of your own in `session.bounded_request`.
Call `fetch.fetch` for one document, `preview.preview_feed` for the feed or news sitemap of a site,
`sitemaps.follow_index` for the news behind a sitemap index, and `articles.ArticleFetcher` for article pages.
"""
