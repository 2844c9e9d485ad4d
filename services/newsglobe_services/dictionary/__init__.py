"""Keeps rolling counts in Redis and publishes Newsmap scores."""
