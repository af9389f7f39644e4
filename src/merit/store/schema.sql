-- Version 1. Each `data` or `info` column holds one record as JSON, as docs/reports.md describes it.

CREATE TABLE runs (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    info TEXT NOT NULL,
    size INTEGER NOT NULL,
    seconds REAL NOT NULL DEFAULT 0,
    -- These two are NULL until the run ends.
    exit_code INTEGER,
    ending TEXT,
    -- The ids of the selected tests in collection order, as a JSON list.
    selected TEXT NOT NULL
);

-- `key` is the run's number times 2^32, plus a count. That keeps a run's rows together with no index.
CREATE TABLE results (
    key INTEGER PRIMARY KEY,
    test TEXT NOT NULL,
    status TEXT NOT NULL,
    data TEXT NOT NULL
);

CREATE TABLE problems (run INTEGER NOT NULL, data TEXT NOT NULL);
CREATE INDEX problems_by_run ON problems (run);

CREATE TABLE metrics (run INTEGER NOT NULL, data TEXT NOT NULL);
CREATE INDEX metrics_by_run ON metrics (run);
