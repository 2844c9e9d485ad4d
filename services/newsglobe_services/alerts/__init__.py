"""The alerts service. `service.run` follows `classified` through `projection`, which applies the rules.

`outbox` publishes and delivers what they find, and `own_health` applies the health rules. Replicas deal out
the rules among them. None keeps a file: what was sent and delivered is read back from Kafka.
"""
