-- The roster of a realm on PostgreSQL. None of it outlives a move or a backup, and on SQLite it stays empty.
CREATE TABLE cluster (
    singleton  INTEGER PRIMARY KEY CHECK (singleton = 1),
    id         TEXT NOT NULL,
    realm_name TEXT NOT NULL,
    edition    TEXT -- the digest of the packs in force
) STRICT;

CREATE TABLE editions (
    digest   TEXT    NOT NULL PRIMARY KEY,
    packs    BLOB    NOT NULL,
    proposed INTEGER NOT NULL -- Unix milliseconds
) STRICT;

CREATE TABLE nodes (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    report  TEXT    NOT NULL,
    renewed INTEGER NOT NULL -- Unix milliseconds
) STRICT;

CREATE TABLE posts (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    map    INTEGER NOT NULL,
    lane   INTEGER NOT NULL,
    node   INTEGER NOT NULL REFERENCES nodes ON DELETE CASCADE,
    UNIQUE (map, lane)
) STRICT;

CREATE TABLE presence (
    account INTEGER PRIMARY KEY,
    session INTEGER NOT NULL,
    node    INTEGER NOT NULL REFERENCES nodes ON DELETE CASCADE
) STRICT;

-- Each account's latest session key, and the verifier of the password that earned it.
CREATE TABLE tickets (
    account  INTEGER PRIMARY KEY,
    key      BLOB    NOT NULL,
    verifier BLOB    NOT NULL,
    issued   INTEGER NOT NULL -- Unix milliseconds
) STRICT;
