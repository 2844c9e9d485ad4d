"""Where Kafka is, the clients that reach it, and how to read a topic."""
