"""What the steps ask of the cook: equipment, and work to be done ahead."""

_SIGNS = {
    "hob": ("simmer", "boil", "fry", "saut", "skillet", "saucepan"),
    "oven": ("oven", "bake"),
    "grill": ("grill", "broil"),
    "microwave": ("microwave",),
    "deep fryer": ("deep-fr", "deep fr"),
    "blender": ("blender", "processor"),
    "slow cooker": ("slow cooker",),
    "pressure cooker": ("pressure",),
}


def equipment_in(steps: str) -> frozenset[str]:
    """`steps` is their text in lower case."""
    return frozenset(name for name, signs in _SIGNS.items() if any(s in steps for s in signs))


def ahead_in(steps: str) -> str | None:
    return "start the day before" if "overnight" in steps else None
