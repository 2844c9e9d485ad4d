"""Learns which terms point to which countries: `counts.count` a day's tokens, then `dictionary.learn`."""
