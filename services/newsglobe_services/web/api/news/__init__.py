"""The routes that read the news: items, counts, events, places, learned names and word images."""
