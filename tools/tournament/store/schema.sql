-- A tournament's result file. Standings are never stored: they are derived from `games`.

-- What decides the games, in words. A run resumes, and shards merge, only if these agree.
CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL);

-- One row. `games` counts those of every shard.
CREATE TABLE plan (
    slots INTEGER, maps INTEGER, rotations INTEGER, games INTEGER,
    sprt_elo INTEGER, shard INTEGER, shards INTEGER
);

-- Numbered from 0. Late entrants have a higher wave.
CREATE TABLE bots (
    number INTEGER PRIMARY KEY, name TEXT NOT NULL, spec TEXT NOT NULL,
    fingerprint INTEGER, wave INTEGER
);

-- The bots that could not start at the latest run.
CREATE TABLE left_out (name TEXT NOT NULL, spec TEXT NOT NULL, problem TEXT NOT NULL);

-- The start of what each bot wrote to standard error.
CREATE TABLE stderr (bot INTEGER PRIMARY KEY, bytes BLOB);

-- `winner` is a bot, or NULL for a draw. `seats` is laid out in result.c.
CREATE TABLE games (
    number INTEGER PRIMARY KEY, rotation INTEGER, turns INTEGER, winner INTEGER, seats BLOB
);

-- A replay is its `head` (header and roster), then the `opening` (seed and keyframe) that all the
-- games of its rotation share, then its `deltas`.
CREATE TABLE replays (game INTEGER PRIMARY KEY, head BLOB, deltas BLOB);
CREATE TABLE openings (rotation INTEGER PRIMARY KEY, opening BLOB);
