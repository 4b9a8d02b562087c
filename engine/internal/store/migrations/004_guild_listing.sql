-- What the character list shows of guilds. The rules keep the guilds themselves.
ALTER TABLE characters ADD COLUMN guild INTEGER NOT NULL DEFAULT 0;

CREATE TABLE guild_descriptions (
    id   INTEGER PRIMARY KEY,
    body BLOB NOT NULL -- of SMSG_GUILD_QUERY_RESPONSE
) STRICT;
