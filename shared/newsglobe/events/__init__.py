"""Groups the stories about one happening into events."""
