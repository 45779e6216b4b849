"""From a name to its method: a key of a built-in table, or a plug-in's `module:name`."""

import inspect
import pkgutil
import re
import sys
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from core.errors import Refusal
from core.explore.strategies import STRATEGIES
from core.methods.adapters import as_predictor, as_strategy
from core.plan.planners import PLANNERS
from core.taste.learners import LEARNERS
from core.taste.predictors import PREDICTORS

TABLES: dict[str, Mapping[str, Any]] = {
    "learner": LEARNERS,
    "predictor": PREDICTORS,
    "strategy": STRATEGIES,
    "planner": PLANNERS,
}
STRATEGY_CALLS = ("start", "offer", "possible", "apply")
_ARGUMENTS = {
    "learner": ("items", "crowd", "signals", "candidates", "rng", "size"),
    "predictor": ("items", "crowd", "signals"),
    "planner": ("brief", "batches", "rng"),
}
_PLUG_IN = re.compile(r"[^\W\d]\w*(\.[^\W\d]\w*)*:[^\W\d]\w*")


def is_plug_in(name: str) -> bool:
    return ":" in name


def spelt(name: str) -> str:
    """Capitals matter only in a plug-in's name."""
    return name if is_plug_in(name) else name.lower()


def resolve(kind: str, name: str) -> Any:
    """The method, in its kind's protocol. A plug-in's module is imported, and so run."""
    if reason := missing(kind, name):
        raise Refusal(f"The {kind} is “{name}”, {reason}.")
    if is_plug_in(name):
        return _loaded(kind, name)
    return as_strategy(STRATEGIES[name]) if kind == "strategy" else TABLES[kind][name]


def missing(kind: str, name: str) -> str | None:
    """Why there is no such method, if that can be told without running any of a plug-in's code."""
    if name in TABLES[kind]:
        return None
    if not _PLUG_IN.fullmatch(name):
        return f"and must be one of {', '.join(TABLES[kind])}, or a plug-in's module:name"
    module, attribute = name.split(":")
    if (spec := _find(module)) is None:
        return f"but there is no module {module}, here or on Python's path"
    defining = rb"%b|import \*|__getattr__" % attribute.encode()
    if (
        spec.origin
        and spec.origin.endswith(".py")
        and not hasattr(sys.modules.get(module), attribute)
    ):
        with suppress(OSError):
            if not re.search(defining, Path(spec.origin).read_bytes()):
                return f"but {module} has no {attribute}"
    return None


def _find(module: str) -> ModuleSpec | None:
    """The current folder is searched last, so that it can shadow nothing."""
    top, *inner = module.split(".")
    if loaded := sys.modules.get(module):
        return loaded.__spec__ or ModuleSpec(module, None)
    PathFinder.invalidate_caches()
    if not find_spec(top) and PathFinder.find_spec(top, [str(Path.cwd())]):
        sys.path.append(str(Path.cwd()))
    spec = find_spec(top)
    for part in inner:  # `find_spec` would import each package on the way
        within = list(spec.submodule_search_locations or ()) if spec else []
        spec = PathFinder.find_spec(part, within)
    return spec


@cache
def _loaded(kind: str, name: str) -> Any:
    try:
        found = pkgutil.resolve_name(name)
        method = found() if isinstance(found, type) else found
    except (Exception, SystemExit) as error:
        raise Refusal(f"The {kind} “{name}” cannot be loaded: {error!r}.") from error
    if kind == "strategy":
        if lacking := [call for call in STRATEGY_CALLS if not hasattr(method, call)]:
            raise Refusal(f"“{name}” is no strategy: it lacks {', '.join(lacking)}.")
        return as_strategy(method)
    if kind == "predictor":
        method = as_predictor(method)
    try:
        inspect.signature(method).bind(*_ARGUMENTS[kind])
    except (TypeError, ValueError):
        raise Refusal(
            f"“{name}” is no {kind}: it must take {', '.join(_ARGUMENTS[kind])}."
        ) from None
    return method
