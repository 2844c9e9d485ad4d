"""Labels news with countries by Newsmap, with no servers: call `classify.classify`.

Each part imports only those after it: `evaluation`, `classify`, `days`, `second_process`, `spool`,
`labelling`, `learning`, `seeds`, `lexicon`.
"""
