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
/* postgres: CREATE UNIQUE INDEX accounts_by_name ON accounts (lower(name)); */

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
/* postgres:
-- The parsed value. jsonb cannot hold the character 0, so 0 becomes 1 1 and 1 becomes 1 2, which keeps their order.
-- Nor can it hold half of a surrogate pair.
ALTER TABLE records ADD COLUMN fields jsonb GENERATED ALWAYS AS ((CASE WHEN strpos(value, '\u') = 0 THEN value
    ELSE regexp_replace(replace(replace(replace(value, '\\', '\u005c'), '\u0001', '\u0001\u0002'), '\u0000', '\u0001\u0001'),
        '\\ud[89ab]..(?!\\ud[c-f])|(?<!\\ud[89ab]..)\\ud[c-f]..', '\\ufffd', 'gi') END)::jsonb) STORED;

-- Texts whose bytes sort as SQLite sorts the values. An index has no room for the whole of a long text.
CREATE FUNCTION number_key(n float8) RETURNS text IMMUTABLE PARALLEL SAFE RETURN CASE
    WHEN n < 0 THEN '1' || translate(encode(float8send(n), 'hex'), '0123456789abcdef', 'fedcba9876543210')
    ELSE '2' || encode(float8send(abs(n)), 'hex') END;
CREATE FUNCTION text_key(t text) RETURNS text IMMUTABLE PARALLEL SAFE RETURN
    '3' || CASE WHEN length(t) <= 500 THEN t ELSE left(t, 500) || md5(t) END;
CREATE FUNCTION sort_key(v jsonb) RETURNS text IMMUTABLE PARALLEL SAFE RETURN CASE coalesce(jsonb_typeof(v), 'null')
    WHEN 'null' THEN ''
    WHEN 'number' THEN number_key(v::float8)
    WHEN 'boolean' THEN number_key(v::boolean::int)
    ELSE text_key(v #>> '{}') END;

-- A search takes a field of another type as 0 or as empty.
CREATE FUNCTION search_number(v jsonb) RETURNS float8 IMMUTABLE PARALLEL SAFE RETURN
    CASE jsonb_typeof(v) WHEN 'number' THEN v::float8 ELSE 0 END;
CREATE FUNCTION search_bits(v jsonb) RETURNS bigint IMMUTABLE PARALLEL SAFE RETURN
    CASE WHEN abs(search_number(v)) < 9e18 THEN trunc(search_number(v))::bigint ELSE 0 END;
CREATE FUNCTION search_text(v jsonb) RETURNS text IMMUTABLE PARALLEL SAFE RETURN
    CASE jsonb_typeof(v) WHEN 'string' THEN v #>> '{}' ELSE '' END;
*/

CREATE TABLE pack_numbers (
    kind   TEXT    NOT NULL,
    key    TEXT    NOT NULL,
    number INTEGER NOT NULL,
    PRIMARY KEY (kind, key),
    UNIQUE (kind, number)
) STRICT;

-- One row. The highest ids ever stored or reserved outlast their rows, so that none is used twice.
CREATE TABLE realm (
    last_character INTEGER NOT NULL,
    last_item      INTEGER NOT NULL,
    state          BLOB,
    pepper         BLOB NOT NULL -- the login server's lasting secret
) STRICT;
INSERT INTO realm VALUES (0, 0, NULL, randomblob(32));

/* postgres:
CREATE TABLE data_format (version bigint NOT NULL);
INSERT INTO data_format VALUES (0);

-- The number of each open store's last commit, for one that lost its connection before the answer came.
CREATE TABLE last_commits (store text PRIMARY KEY, number bigint NOT NULL);
*/
