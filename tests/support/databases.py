"""Small databases of recipes, and files to fill them from."""

import json
from contextlib import closing

from db.database import stamp
from db.importing import pipeline
from db.importing.staging import Stage
from db.people import accounts
from db.recipes import store

DAL = {
    "title": "Dal",
    "ingredients": ["200 g red lentils", "1 onion, chopped", "1 tsp turmeric", "600 ml water"],
    "steps": ["Soften the onion.", "Add the lentils, turmeric and water, and simmer until soft."],
    "servings": 2,
}
OMELETTE = {
    "title": "Omelette",
    "ingredients": ["3 eggs", "10 g butter"],
    "steps": ["Beat the eggs and cook them in the butter."],
}


def write_lines(path, *records):
    path.write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    return path


def bring_in(db, *paths, **credit):
    with closing(Stage(**credit)) as stage:
        stage.read(paths)
        return pipeline.write(db, stage)


def titles(db):
    return {id: recipe.title for id, recipe in store.public(db)}


def newcomer(db, chat, now):
    """A participant's id, in a database of any format."""
    if db["diners"].exists():
        return accounts.join(db, chat, now).id
    id = 10**8 + chat % 10**8
    db.execute("insert into participants (id, joined_at) values (?, ?)", [id, stamp(now)])
    db.execute("insert into accounts values (?, ?, randomblob(16), 0)", [id, chat])
    return id
