-- More columns of `core.catalogue.Entry`. They are filled when the recipes are analysed again.
ALTER TABLE recipes ADD COLUMN form TEXT;
ALTER TABLE recipes ADD COLUMN equipment INTEGER NOT NULL DEFAULT 0;
ALTER TABLE recipes ADD COLUMN traits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE recipes ADD COLUMN ahead INTEGER NOT NULL DEFAULT 0;
ALTER TABLE recipes ADD COLUMN grams BLOB NOT NULL DEFAULT x'';
