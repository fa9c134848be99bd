-- What version 2 adds to version 1. A statement with no row here has yet to be given a role.
CREATE TABLE roles (passage INTEGER PRIMARY KEY REFERENCES passages ON DELETE CASCADE, role TEXT NOT NULL);
-- The cases whose titles the user chose, which adding them again must leave alone.
CREATE TABLE renamed (case_id INTEGER PRIMARY KEY REFERENCES cases ON DELETE CASCADE);
