"""Fetches and runs a Kafka and a Redis on loopback.

Use `kafka_server.KafkaServer` and `redis_server.RedisServer` as context managers.
"""
