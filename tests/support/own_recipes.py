"""A family recipe with a line that the bot cannot read."""

from db.recipes import store

BAKE = """Zingy family bake
Serves 4
400 g pasta
1 jar Dolmio
100 g cheddar
Boil the pasta, stir in the jar, top with the cheddar and bake for 20 minutes."""
PLAIN_BAKE = BAKE.replace("1 jar Dolmio", "400 g passata")


def own_ids(chat):
    return store.owned(chat.world.db, chat.participant)


def reopen(chat):
    return chat.say("/add").tap("My recipes").tap("Zingy")


def check_label(chat):
    return reopen(chat).tap("I checked the label").tap("Yes, I checked")
