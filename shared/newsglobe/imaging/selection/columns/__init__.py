"""Which words and phrases an image may hold. Call `features.DefaultColumns` or `features.paper_columns`."""
