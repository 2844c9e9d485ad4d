"""The Newsmap paper's experiments, on any labelled file."""
