"""The options that add a method to an experiment."""

from collections.abc import Callable
from typing import Any

import click

from core.methods.calls import checked
from core.methods.registry import spelt


def method_option(kind: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Its value is the methods by name, found before any work is done."""

    def found(_: click.Context, __: click.Parameter, names: tuple[str, ...]) -> dict[str, Any]:
        return {name: checked(kind, name) for name in map(spelt, names)}

    return click.option(
        f"--{kind}",
        multiple=True,
        callback=found,
        metavar="MODULE:NAME",
        help=f"Also test this {kind}, a plug-in or a built-in one. May be repeated.",
    )
