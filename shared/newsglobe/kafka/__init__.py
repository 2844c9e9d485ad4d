"""Says where Kafka is, makes the clients that reach it, and reads its topics.

Make a `connection.Connection`, read with `reader.TopicReader`, and write with `clients.write_records`.
`compacted` and `latest` keep the last record of each key, in memory or on the disk.
"""
