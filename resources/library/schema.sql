-- Version 1 of the library file. A change needs a new version, and a step in store.py that upgrades older files.
CREATE TABLE cases (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    fingerprint TEXT NOT NULL,  -- of the letters and digits of its text
    name TEXT NOT NULL,  -- a record's id, or a file's name without its suffix
    title TEXT NOT NULL,
    court TEXT NOT NULL,
    year INTEGER,
    path TEXT NOT NULL,
    reviewed INTEGER NOT NULL,  -- counts of statements
    suggested INTEGER NOT NULL
);
CREATE INDEX cases_by_text ON cases (fingerprint);
CREATE TABLE contents (
    case_id INTEGER PRIMARY KEY REFERENCES cases ON DELETE CASCADE,
    terms BLOB NOT NULL,  -- of the whole text, and of its opening: see terms.py
    opening BLOB NOT NULL,
    packed BLOB NOT NULL  -- an .argdesk file without notes or rejections, compressed with zlib
);
CREATE TABLE passages (
    id INTEGER PRIMARY KEY,
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    document INTEGER,  -- NULL for a statement that quotes no source
    start INTEGER,
    end INTEGER,
    statement TEXT NOT NULL,  -- its id in the case; empty for a paragraph
    speaker TEXT NOT NULL,
    kind TEXT NOT NULL,
    reviewed INTEGER NOT NULL,
    pin TEXT NOT NULL,
    text TEXT NOT NULL
);
CREATE INDEX passages_by_case ON passages (case_id, document, start, statement, speaker, kind, reviewed);
CREATE VIRTUAL TABLE words USING fts5(
    text, content = passages, content_rowid = id, tokenize = 'porter unicode61 remove_diacritics 2'
);
CREATE TABLE citations (
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    key TEXT NOT NULL,
    name TEXT NOT NULL,
    kind TEXT NOT NULL,
    document INTEGER,  -- NULL where a record lists the citation and the text does not place it
    start INTEGER,  -- the citing sentence
    end INTEGER
);
CREATE INDEX citations_by_case ON citations (case_id);
CREATE INDEX citations_by_key ON citations (key);
-- Two keys that a case gives for one authority.
CREATE TABLE parallels (
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    key TEXT NOT NULL,
    other TEXT NOT NULL,
    PRIMARY KEY (case_id, key, other)
) WITHOUT ROWID;
-- The keys by which a case is cited.
CREATE TABLE identities (
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    key TEXT NOT NULL,
    PRIMARY KEY (case_id, key)
) WITHOUT ROWID;
-- The user's own labels. Subjects that argdesk proposes are never stored here unasked.
CREATE TABLE subjects (
    case_id INTEGER NOT NULL REFERENCES cases ON DELETE CASCADE,
    subject TEXT NOT NULL,
    PRIMARY KEY (case_id, subject)
) WITHOUT ROWID;
CREATE INDEX subjects_by_name ON subjects (subject COLLATE NOCASE);
-- What has been read, so that adding resumes where it stopped. A file as a whole is line 0.
CREATE TABLE readings (
    path TEXT NOT NULL,
    line INTEGER NOT NULL,
    stamp TEXT NOT NULL,
    case_id INTEGER REFERENCES cases ON DELETE CASCADE,
    problem TEXT NOT NULL,
    PRIMARY KEY (path, line)
) WITHOUT ROWID;
CREATE INDEX readings_by_case ON readings (case_id);
CREATE TABLE settings (name TEXT PRIMARY KEY, value BLOB NOT NULL);
