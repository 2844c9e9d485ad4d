"""Starts Kafka, Redis and the services on one machine."""
