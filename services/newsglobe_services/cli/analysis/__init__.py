"""The commands that analyse news, from files or, for most of them, from a running pipeline."""
