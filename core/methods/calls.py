"""A method as a series of calls, so that something can stand between it and its caller."""

import traceback
from collections.abc import Callable, Sequence
from functools import partial
from types import SimpleNamespace
from typing import Any, TypeAlias

import numpy as np

from core.errors import Refusal
from core.methods.registry import STRATEGY_CALLS, is_plug_in, resolve
from core.methods.vetting import Invalid, vetted
from core.taste.predictors import Taste

# A call is named by its kind of method, or by one of STRATEGY_CALLS.
Between: TypeAlias = Callable[[str, Sequence[Any]], Any]


def perform(method: Any, call: str, args: Sequence[Any]) -> Any:
    return (getattr(method, call) if call in STRATEGY_CALLS else method)(*args)


def through(kind: str, between: Between) -> Any:
    """A method of this kind that hands each call to `between`."""

    def made(call: str, *args: Any) -> Any:
        # A generator of its own, so that nothing drawn later depends on what the method drew.
        own = [each.spawn(1)[0] if isinstance(each, np.random.Generator) else each for each in args]
        answer = between(call, own)
        if call == "predictor" and not isinstance(answer, Taste):
            return Taste(answer, signals=args[2], crowd=args[1])
        return answer

    if kind == "strategy":
        return SimpleNamespace(**{call: partial(made, call) for call in STRATEGY_CALLS})
    return partial(made, kind)


def checked(kind: str, name: str) -> Any:
    """For experiments, where a plug-in's fault must stop the run: a fallback would hide it."""
    method = resolve(kind, name)

    def between(call: str, args: Sequence[Any]) -> Any:
        copies = [each.copy() if isinstance(each, np.ndarray) else each for each in args]
        try:
            return vetted(call, perform(method, call, copies), args)
        except Invalid as invalid:
            raise Refusal(f"The {kind} “{name}” returned {invalid}.") from None
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            place = f"{where.filename}, line {where.lineno}"
            raise Refusal(f"The {kind} “{name}” raised {error!r} at {place}.") from error

    return through(kind, between) if is_plug_in(name) else method
