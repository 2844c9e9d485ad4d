"""Turns items into candidate names and seed matches."""
