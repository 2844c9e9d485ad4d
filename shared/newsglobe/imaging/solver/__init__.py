"""Solves the sparse logistic regression behind an image."""
