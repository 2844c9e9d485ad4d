"""Places by their ids, with their names: start at `countries`."""
