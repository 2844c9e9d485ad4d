"""One process of a service: its health, probes, logs and signals. Call `lifecycle.start_service`."""
