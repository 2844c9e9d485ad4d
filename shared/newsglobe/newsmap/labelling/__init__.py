"""Weighs an item's seeds and learned terms, and gives it a country."""
