"""Households of several people, made through the real conversation."""

import re

from db.recipes import store
from tests.support.plans import plan_of

GROUP = -4001


def link(chat):
    """The command that an invitation's link sends."""
    text = chat.say("/household").tap("Invite").tap("Make a link").text
    return "/start " + re.search(r"\?start=(\S+)", text)[1]


def couple(world):
    """Sam, who invited, and Alex."""
    sam, alex = world.chat(1, "Sam"), world.chat(2, "Alex")
    alex.say(link(sam)).tap("Join")
    return sam, alex


def in_group(*chats):
    """The same people in their group, each having joined."""
    voices = [chat.inside(GROUP) for chat in chats]
    for voice in voices:
        voice.say("/household").tap("Join")
    return voices


def add_child(chat, nickname, *allergies):
    chat.say("/household").tap("Add someone").say(nickname).tap("Half").tap("Allergies")
    for allergy in allergies:
        chat.tap(allergy)
    return chat


def planned_recipes(chat):
    meals = plan_of(chat).items()
    return {day: store.get(chat.world.db, m.recipe_id) for day, m in meals if m.recipe_id}
