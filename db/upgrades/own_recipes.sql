-- "I checked the label": one person's word that a recipe's unknown lines hold none of these limits.
CREATE TABLE label_checks (
    participant INTEGER NOT NULL REFERENCES participants (id) ON DELETE CASCADE,
    recipe_id INTEGER NOT NULL REFERENCES recipes (id) ON DELETE CASCADE,
    limits TEXT NOT NULL,  -- JSON: the fields of `Limits`
    PRIMARY KEY (participant, recipe_id)
) STRICT, WITHOUT ROWID;
CREATE INDEX label_checks_recipe ON label_checks (recipe_id);

-- Whoever has the token can read the recipe and copy it.
CREATE TABLE recipe_links (
    recipe_id INTEGER PRIMARY KEY REFERENCES recipes (id) ON DELETE CASCADE,
    participant INTEGER NOT NULL REFERENCES participants (id) ON DELETE CASCADE,
    token TEXT NOT NULL UNIQUE
) STRICT;
CREATE INDEX recipe_links_participant ON recipe_links (participant);
