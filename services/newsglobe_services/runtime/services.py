"""The names of the services."""

from enum import StrEnum


class Service(StrEnum):
    INGEST = "ingest"
    TOKENIZER = "tokenizer"
    DICTIONARY = "dictionary"
    CLASSIFIER = "classifier"
    IMAGING = "imaging"
    WEB = "web"
