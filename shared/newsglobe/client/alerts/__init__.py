"""Alerts on a running pipeline: its `rules`, what they have `sent`, and a `preview` on its stored news."""
