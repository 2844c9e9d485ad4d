"""Finds a lexicon's seeds in an item and reads their surroundings: call `tokens.Tokenizer`.

Its result is an `analysis.Analysis`, which is all that learning and labelling see of an item.
"""
