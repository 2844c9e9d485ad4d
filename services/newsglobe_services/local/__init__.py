"""Starts Kafka, Redis and the services on one machine. Call `installation.started`.

`servers` runs Kafka and Redis, `supervisor` keeps every process alive, `data_folder` keeps the ports and
passwords, and `demo` invents news.
"""
