"""The label of an item whose country a user has set."""

from newsglobe.newsmap.labelling.distractions import without_distractions
from newsglobe.newsmap.labelling.label import Label
from newsglobe.newsmap.learning.batch import AnalysisBatch
from newsglobe.newsmap.learning.dictionary import Dictionary
from newsglobe.newsmap.learning.table import TermTable
from newsglobe.newsmap.lexicon import Lexicon
from newsglobe.newsmap.towns.labels import with_places


def corrected_label(
    tokens: str, country: str | None, dictionary: Dictionary | None, lexicon: Lexicon
) -> Label:
    """Return the label of an item whose country is given. That country settles which towns are meant."""
    batch = AnalysisBatch([tokens])
    table = (dictionary.tables.get(batch.language) if dictionary else None) or TermTable.empty()
    given = Label(country, 1.0, [country], []) if country else Label(None, 0.0, [], [])
    return with_places([given], without_distractions(batch, table), table, lexicon, gives_country=False)[0]
