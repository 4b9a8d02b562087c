CREATE TABLE accounts (
    id           INTEGER PRIMARY KEY AUTOINCREMENT,
    name         TEXT    NOT NULL UNIQUE COLLATE NOCASE,
    salt         BLOB    NOT NULL,
    verifier     BLOB    NOT NULL,
    access       INTEGER NOT NULL CHECK (access BETWEEN 0 AND 2),
    banned       INTEGER NOT NULL DEFAULT 0,
    banned_until INTEGER, -- Unix milliseconds; NULL is for ever
    tutorials    TEXT    NOT NULL DEFAULT '[]'
) STRICT;

CREATE TABLE characters (
    id          INTEGER PRIMARY KEY,
    account     INTEGER NOT NULL REFERENCES accounts,
    version     INTEGER NOT NULL,
    name        TEXT    NOT NULL,
    folded_name TEXT    NOT NULL UNIQUE,
    race        INTEGER NOT NULL,
    class       INTEGER NOT NULL,
    gender      INTEGER NOT NULL,
    skin        INTEGER NOT NULL,
    face        INTEGER NOT NULL,
    hair_style  INTEGER NOT NULL,
    hair_color  INTEGER NOT NULL,
    facial_hair INTEGER NOT NULL,
    level       INTEGER NOT NULL,
    list_flags  INTEGER NOT NULL,
    played      INTEGER NOT NULL,
    map         INTEGER NOT NULL,
    instance    INTEGER NOT NULL,
    x           REAL    NOT NULL,
    y           REAL    NOT NULL,
    z           REAL    NOT NULL,
    orientation REAL    NOT NULL,
    zone        INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    money       INTEGER NOT NULL,
    scripts     BLOB
) STRICT;
CREATE INDEX characters_by_account ON characters (account);

-- Where characters have walked since their snapshot of that version. Most saves are only this, and here
-- thousands of them share a few pages.
CREATE TABLE whereabouts (
    character    INTEGER PRIMARY KEY,
    from_version INTEGER NOT NULL,
    x            REAL    NOT NULL,
    y            REAL    NOT NULL,
    z            REAL    NOT NULL,
    orientation  REAL    NOT NULL
) STRICT;

-- The client's settings, key bindings and macros. Character 0 holds those of the whole account.
CREATE TABLE account_data (
    account   INTEGER NOT NULL REFERENCES accounts,
    character INTEGER NOT NULL,
    slot      INTEGER NOT NULL,
    data      BLOB,
    PRIMARY KEY (account, character, slot)
) STRICT;

CREATE TABLE escrows (
    serial INTEGER PRIMARY KEY AUTOINCREMENT,
    key    TEXT    NOT NULL UNIQUE,
    money  INTEGER NOT NULL
) STRICT;

-- One row per item with exactly one owner, so that a duplicate cannot be stored.
CREATE TABLE items (
    id        INTEGER PRIMARY KEY,
    character INTEGER REFERENCES characters ON DELETE CASCADE,
    escrow    INTEGER REFERENCES escrows ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    entry     INTEGER NOT NULL,
    count     INTEGER NOT NULL,
    bag       INTEGER NOT NULL,
    slot      INTEGER NOT NULL,
    fields    TEXT    NOT NULL,
    parked    INTEGER NOT NULL,
    CHECK ((character IS NULL) <> (escrow IS NULL))
) STRICT;
CREATE INDEX items_by_character ON items (character, position) WHERE character IS NOT NULL;
CREATE INDEX items_by_escrow ON items (escrow, position) WHERE escrow IS NOT NULL;

CREATE TABLE collections (
    id   INTEGER PRIMARY KEY,
    name TEXT NOT NULL UNIQUE
) STRICT;

-- Indexes on fields of value are added as packs declare them.
CREATE TABLE records (
    collection INTEGER NOT NULL REFERENCES collections,
    key        TEXT    NOT NULL,
    value      TEXT    NOT NULL CHECK (json_valid(value)),
    PRIMARY KEY (collection, key)
) STRICT;

CREATE TABLE pack_numbers (
    kind   TEXT    NOT NULL,
    key    TEXT    NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (kind, key),
    UNIQUE (kind, number)
) STRICT;

-- One row. The highest ids ever stored outlast their rows, so that none is used twice.
CREATE TABLE realm (
    last_character INTEGER NOT NULL,
    last_item      INTEGER NOT NULL,
    state          BLOB,
    pepper         BLOB NOT NULL -- the login server's lasting secret
) STRICT;
INSERT INTO realm VALUES (0, 0, NULL, randomblob(32));
