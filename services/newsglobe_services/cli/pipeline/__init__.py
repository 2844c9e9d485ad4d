"""The commands that start, feed, watch and maintain a pipeline."""
