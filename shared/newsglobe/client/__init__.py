"""Talking to a running pipeline."""
