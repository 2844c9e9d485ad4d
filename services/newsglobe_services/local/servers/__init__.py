"""Fetches and runs a Kafka and a Redis on loopback."""
