"""The pydantic models of every message, one module for each family. `base` has what they share.

The news: `items`, `tokens`, `scores`, `events`, `alerts` and `images`. What users set: `feeds`, `corrections`
and `saved_queries`. The pipeline's own: `replays`, `operations` and `upkeep`. `times` and `periods` have the
types of their dates.
"""
