"""All SQL: the schema, a module for each group of tables, import, export and backup."""

import sys

# sqlite-utils loads pandas whenever it is installed, only to learn one column type that we never
# store. That would add 0.17 s and 35 MB to every command.
if "pandas" not in sys.modules:
    sys.modules["pandas"] = None  # type: ignore[assignment]
    try:
        import sqlite_utils  # noqa: F401
    finally:
        del sys.modules["pandas"]
