"""Holds a collection's text in arrays that serve every query."""
