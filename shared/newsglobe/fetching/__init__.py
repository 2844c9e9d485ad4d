"""HTTP requests within limits, and to public addresses only.

Open a session with `session.open_session`, and wrap a request of your own in `session.bounded_request`.
Call `fetch.fetch` for one document, and `discover.find_feed` for the feed of a site.
"""
