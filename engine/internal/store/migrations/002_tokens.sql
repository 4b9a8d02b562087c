CREATE TABLE tokens (
    name    TEXT    NOT NULL PRIMARY KEY COLLATE NOCASE,
    hash    BLOB    NOT NULL UNIQUE, -- SHA-256 of the secret
    scope   TEXT    NOT NULL,
    created INTEGER NOT NULL -- Unix milliseconds
) STRICT;
/* postgres: CREATE UNIQUE INDEX tokens_by_name ON tokens (lower(name)); */
