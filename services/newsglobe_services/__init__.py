"""The Newsglobe services and command line."""
