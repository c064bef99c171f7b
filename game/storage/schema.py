"""The tables of the family's database. docs/formats.md explains them."""

FORMAT = 1

TABLES = """
CREATE TABLE people (
    number INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    person TEXT NOT NULL
);
CREATE TABLE earlier_wins (
    source TEXT NOT NULL PRIMARY KEY,
    person TEXT NOT NULL REFERENCES people (id),
    wins INTEGER NOT NULL
);
CREATE TABLE results (
    number INTEGER PRIMARY KEY,
    identity TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    turns INTEGER NOT NULL,
    ended_at INTEGER NOT NULL
);
CREATE TABLE placings (
    result INTEGER NOT NULL REFERENCES results (number),
    seat INTEGER NOT NULL,
    person TEXT REFERENCES people (id),
    placing TEXT NOT NULL,
    PRIMARY KEY (result, seat)
) WITHOUT ROWID;
CREATE TABLE cups (
    number INTEGER PRIMARY KEY,
    identity TEXT NOT NULL UNIQUE,
    cup TEXT NOT NULL,
    ended INTEGER NOT NULL
);
CREATE TABLE solved_puzzles (
    number INTEGER PRIMARY KEY,
    person TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    game TEXT NOT NULL,
    difficulty REAL NOT NULL,
    unaided INTEGER NOT NULL,
    UNIQUE (person, puzzle)
);
CREATE TABLE saved_games (
    file TEXT NOT NULL PRIMARY KEY,
    identity TEXT NOT NULL,
    game TEXT NOT NULL,
    stage TEXT NOT NULL,
    number INTEGER NOT NULL,
    time_in_name TEXT NOT NULL
) WITHOUT ROWID;
CREATE INDEX saved_games_by_stage ON saved_games (stage, number, identity);
CREATE TABLE drafts (
    number INTEGER PRIMARY KEY,
    identity TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    now INTEGER NOT NULL,
    file TEXT NOT NULL,
    file_text TEXT NOT NULL,
    is_filed INTEGER NOT NULL,
    deleted INTEGER NOT NULL
);
CREATE TABLE undo_steps (
    draft INTEGER NOT NULL REFERENCES drafts (number) ON DELETE CASCADE,
    step INTEGER NOT NULL,
    name TEXT NOT NULL,
    drawing TEXT NOT NULL,
    PRIMARY KEY (draft, step)
);
"""
