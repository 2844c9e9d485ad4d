"""Finds a lexicon's seeds in an item, and reads their surroundings."""
