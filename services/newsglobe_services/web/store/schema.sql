-- Days are proleptic Gregorian ordinals. The country '' stands for items about no country.
-- After any change here, or in what positions.py produces, raise VERSION in database.py.

CREATE TABLE collections (
    number INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
);

CREATE TABLE items (
    position INTEGER PRIMARY KEY,
    key_digest BLOB NOT NULL UNIQUE,
    partition INTEGER NOT NULL,
    record_offset INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    place INTEGER,  -- its GeoNames id
    sent INTEGER NOT NULL,  -- when this revision was labelled, in Unix seconds
    story TEXT NOT NULL,  -- the search term that it shares with its copies
    message BLOB NOT NULL
);
CREATE INDEX items_by_arrival ON items (partition, record_offset);

-- The last tombstone of each key, for the event stream.
CREATE TABLE deletions (
    key_digest BLOB PRIMARY KEY, key BLOB NOT NULL, partition INTEGER NOT NULL, record_offset INTEGER NOT NULL
) WITHOUT ROWID;
CREATE INDEX deletions_by_arrival ON deletions (partition, record_offset);

-- Its rowid is the item's position, so matches come out in order of time without sorting.
CREATE VIRTUAL TABLE search USING fts5 (
    headline, s1, s2, s3, rest,  -- see newsglobe/query/fts.py
    content = '',
    columnsize = 0,
    tokenize = "ascii tokenchars '.,:''""'"
);
-- Merging segments half as often saves a fifth of the cost of indexing.
INSERT INTO search (search, rank) VALUES ('automerge', 8);

CREATE TABLE by_day (
    collection INTEGER, day INTEGER, items INTEGER NOT NULL,
    PRIMARY KEY (collection, day)
) WITHOUT ROWID;

CREATE TABLE by_source (
    collection INTEGER, source TEXT, items INTEGER NOT NULL,
    PRIMARY KEY (collection, source)
) WITHOUT ROWID;

-- An item's groups stand one to a line.
CREATE TABLE by_groups (
    collection INTEGER, groups TEXT, items INTEGER NOT NULL,
    PRIMARY KEY (collection, groups)
) WITHOUT ROWID;

CREATE TABLE by_country (
    collection INTEGER, country TEXT, day INTEGER, items INTEGER NOT NULL,
    PRIMARY KEY (collection, country, day)
) WITHOUT ROWID;

CREATE TABLE by_country_source (
    collection INTEGER, country TEXT, source TEXT, day INTEGER, items INTEGER NOT NULL,
    PRIMARY KEY (collection, country, source, day)
) WITHOUT ROWID;

-- See columns.py.
CREATE TABLE column_blocks (name TEXT, block INTEGER, cells BLOB NOT NULL, PRIMARY KEY (name, block));
CREATE TABLE column_values (
    code INTEGER PRIMARY KEY, field TEXT, value TEXT, uses INTEGER NOT NULL,
    UNIQUE (field, value)
);
