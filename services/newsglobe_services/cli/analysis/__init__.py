"""The commands that analyse news: `classify`, `dictionary` and `image`."""
