"""Polls feeds and publishes each item once."""
