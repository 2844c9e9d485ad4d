"""The routes that look after an installation: its feeds, rules, corrections, saved queries and health."""
