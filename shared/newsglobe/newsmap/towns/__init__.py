"""Finds the towns and regions that items name, and where each item happened: call `labels.with_places`.

`names` finds the words that could name a place, `context` and `candidates` describe them and the places
that they could stand for, `model` weighs them, and `locate` chooses.
"""
