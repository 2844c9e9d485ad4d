"""Labels each item with its country."""
