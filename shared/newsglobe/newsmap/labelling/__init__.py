"""Chooses each item's country from its seeds and a dictionary: call `label.label`."""
