"""docs/schema.sql shows what the migrations make."""

import os
import sqlite3
from contextlib import closing

_HEAD = """-- Today's schema in one piece. The migrations make it, and this file only shows it.
-- After a new migration, write it again with: WRITE_SCHEMA=1 pytest tests/bot/storage/test_schema.py
"""
_PARTS = """SELECT sql FROM sqlite_master WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite_%'
    ORDER BY tbl_name, type <> 'table', name"""


def parts_of(connection):
    return [sql for (sql,) in connection.execute(_PARTS)]


def test_the_documented_schema_is_the_migrated_one(empty_database, request):
    path = request.config.rootpath / "docs" / "schema.sql"
    with (
        closing(sqlite3.connect(empty_database)) as migrated,
        closing(sqlite3.connect(":memory:")) as documented,
    ):
        if os.environ.get("WRITE_SCHEMA"):
            parts = (
                ("\n" if sql.startswith("CREATE TABLE") else "") + f"{sql};\n" for sql in parts_of(migrated)
            )
            path.write_text(_HEAD + "".join(parts), encoding="utf-8")
        documented.executescript(path.read_text(encoding="utf-8"))
        assert parts_of(documented) == parts_of(migrated)
