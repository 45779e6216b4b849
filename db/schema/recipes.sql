-- The columns of `core.catalogue.Entry`. The long texts are kept apart, so that loading the
-- catalogue reads few pages. AUTOINCREMENT: an id in the event log never means another dish.
CREATE TABLE recipes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    owner INTEGER NOT NULL,  -- a participant, or 0 for a recipe that everyone may see
    title TEXT NOT NULL,
    cuisine TEXT,
    region TEXT,
    course TEXT NOT NULL,
    category TEXT NOT NULL,
    allergens INTEGER NOT NULL,
    diets INTEGER NOT NULL,
    understood INTEGER NOT NULL,
    well_known INTEGER NOT NULL,
    measures BLOB NOT NULL,
    foods BLOB NOT NULL,
    mentions BLOB NOT NULL,
    analyser INTEGER NOT NULL,  -- fingerprint of the code and food table that made this row
    title_key INTEGER NOT NULL,  -- hashes of the words of the title, and of the lines and steps
    body_key INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX recipes_identity ON recipes (owner, title_key, body_key);
CREATE INDEX recipes_body ON recipes (body_key);
CREATE INDEX recipes_analyser ON recipes (analyser);

CREATE TABLE recipe_texts (
    id INTEGER PRIMARY KEY REFERENCES recipes (id) ON DELETE CASCADE,
    origin TEXT,  -- the file that it was last read from, or 'Tastebud starter cookbook'
    draft TEXT NOT NULL,  -- JSON: what the source says
    analysis TEXT NOT NULL  -- JSON: the fields of `Recipe` that differ from the draft
) STRICT;

CREATE TABLE recipe_state (revision INTEGER NOT NULL, cookbook INTEGER NOT NULL) STRICT;
INSERT INTO recipe_state VALUES (0, 0);

CREATE VIEW recipe_words AS
SELECT id, json_extract(draft, '$.title') AS title,
       json_extract(draft, '$.tags', '$.course', '$.cuisine', '$.lines') AS body
FROM recipe_texts;

-- Private recipes have an index of their own: no spelling is ever suggested from it, and it is
-- small enough to rewrite whenever someone's words must go.
CREATE VIRTUAL TABLE public_words USING fts5 (
    title, body, content='', detail=column,
    tokenize='porter unicode61 remove_diacritics 2'
);
CREATE VIRTUAL TABLE private_words USING fts5 (
    title, body, content='', detail=column,
    tokenize='porter unicode61 remove_diacritics 2'
);

-- Every word of a public title, unstemmed, to correct typing by.
CREATE TABLE title_words (word TEXT PRIMARY KEY, uses INTEGER NOT NULL) STRICT, WITHOUT ROWID;
