CREATE TABLE items (
    number INTEGER PRIMARY KEY,
    collection TEXT NOT NULL,
    id TEXT NOT NULL,
    revision INTEGER NOT NULL,
    day INTEGER NOT NULL,
    digest BLOB NOT NULL,
    terms BLOB,        -- this and the next two are null until its day is grouped
    cluster INTEGER,
    grouped INTEGER,
    event TEXT,        -- the event that last listed it
    UNIQUE (collection, id)
);
CREATE INDEX items_by_day ON items (collection, day);
CREATE INDEX items_by_group ON items (collection, grouped) WHERE grouped NOT NULL;
CREATE INDEX items_by_event ON items (collection, event) WHERE event NOT NULL;

CREATE TABLE days (collection TEXT, day INTEGER, memory BLOB NOT NULL, PRIMARY KEY (collection, day));

-- The events that have been given out.
CREATE TABLE events (
    collection TEXT, id TEXT, checksum BLOB NOT NULL, merged_into TEXT, PRIMARY KEY (collection, id)
) WITHOUT ROWID;
CREATE INDEX events_by_successor ON events (collection, merged_into) WHERE merged_into NOT NULL;

-- The work to do, in its order.
CREATE TABLE changed_days (collection TEXT, day INTEGER, PRIMARY KEY (collection, day)) WITHOUT ROWID;
CREATE TABLE changed_groups (
    collection TEXT, grouped INTEGER, day INTEGER, PRIMARY KEY (collection, grouped)  -- the day that changed it last
) WITHOUT ROWID;
CREATE TABLE shrunk_events (
    collection TEXT, id TEXT, successor TEXT, PRIMARY KEY (collection, id)
) WITHOUT ROWID;
