"""Answers word image requests."""
