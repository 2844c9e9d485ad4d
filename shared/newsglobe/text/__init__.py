"""What every method needs from raw text.

`words` cuts and folds words, `language` tells an item's language, `languages` holds each language's data,
`units` cuts paragraphs and sentences, and `story` finds the copies of one text.
"""
