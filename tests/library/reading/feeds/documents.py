"""Small feed documents for tests."""

from xml.sax.saxutils import escape

from newsglobe.reading.feeds.feed import parse_feed

NAMESPACES = (
    'xmlns:content="http://purl.org/rss/1.0/modules/content/" xmlns:atom="http://www.w3.org/2005/Atom" '
    'xmlns:media="http://search.yahoo.com/mrss/" xmlns:dc="http://purl.org/dc/elements/1.1/" '
    'xmlns:feedburner="http://rssnamespace.org/feedburner/ext/1.0"'
)


def rss(*items, channel="<title>Harbour Post</title><link>https://post.example/</link>"):
    """An RSS 2.0 document around the inner XML of each item."""
    entries = "".join(f"<item>{item}</item>" for item in items)
    return f'<rss version="2.0" {NAMESPACES}><channel>{channel}{entries}</channel></rss>'.encode()


def story(title=None, link=None, guid=None, description=None, date=None):
    """The inner XML of an item."""
    fields = {"title": title, "link": link, "description": description, "pubDate": date}
    xml = "".join(f"<{name}>{escape(text)}</{name}>" for name, text in fields.items() if text)
    return xml + (f'<guid isPermaLink="false">{escape(guid)}</guid>' if guid else "")


def entry_of(item, **options):
    [entry] = parse_feed(rss(item), **options).entries
    return entry


def news_sitemap(headlines):
    """A sitemap of these links. One without a headline is a page that is no news."""
    news = (
        "<news:news><news:publication><news:name>Harbour Post</news:name><news:language>en</news:language>"
        "</news:publication><news:publication_date>2026-01-05T10:00+01:00</news:publication_date>"
        "<news:title>{}</news:title></news:news>"
    )
    picture = "<image:image><image:loc>/a.jpg</image:loc><image:title>A quay</image:title></image:image>"
    pages = "".join(
        f"<url>{picture}<loc>{link}</loc>{news.format(title) if title else ''}</url>"
        for link, title in headlines.items()
    )
    return (
        '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" '
        f'xmlns:news="http://www.google.com/schemas/sitemap-news/0.9">{pages}</urlset>'
    ).encode()


def sitemap_index(days):
    """An index of these sitemaps, each with the day of its last change."""
    rows = (f"<sitemap><loc>{link}</loc><lastmod>{day}</lastmod></sitemap>" for link, day in days.items())
    return f"<sitemapindex>{''.join(rows)}</sitemapindex>".encode()


FERRY_TEXT = [
    "The ferry to the islands resumed on Monday, after a week in which storms kept the whole fleet in port.",
    "Islanders had run short of bread and fuel, and the school had sent its pupils home, the council said.",
    "The company will add two sailings a day until the backlog of lorries on the quay has been cleared.",
    "Forecasters expect calm seas until the weekend, when another front is due to arrive from the west.",
]


def article_page(paragraphs=FERRY_TEXT, head=""):
    """A publisher's page around an article."""
    text = "".join(f"<p>{paragraph}</p>" for paragraph in paragraphs)
    return (
        f"<!doctype html><html><head>{head}<title>Post</title></head><body><nav><a href='/'>Home</a></nav>"
        f"<article><h1>Ferry resumes</h1>{text}</article><footer>All rights reserved</footer></body></html>"
    ).encode()
