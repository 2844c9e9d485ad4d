"""Decides which of a feed's entries are new or edited, and writes them to Kafka.

Call `writer.ItemWriter.publish`. It runs `changes.find_changes` against a `sighting_index.SightingIndex`.
`amendments` adds what no entry says, which is groups and an article's text, to items from `sent_items`.
"""
