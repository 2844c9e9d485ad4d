"""Reads users' files into items: start at `archive.read`."""
