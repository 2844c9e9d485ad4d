"""Chooses the rows that a request compares, and the words that its image may hold."""
