"""Counts names and words by country, and turns the counts into a day's dictionary."""
