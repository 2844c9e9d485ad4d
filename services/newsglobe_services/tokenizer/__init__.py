"""Turns items into candidate names and seed matches. Call `service.run`.

Beside that, `reconciler` puts right what an outside producer's keys and partitions may have confused.
"""
