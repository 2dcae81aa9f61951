"""One SQLite file in WAL mode, brought up to date by numbered migrations."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from .settings import StartupError

FILE_NAME = "demos.sqlite3"


def connect(path: Path | str) -> sqlite3.Connection:
    # Only the event loop uses the connection, but it may be opened on another thread.
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    db.row_factory = sqlite3.Row
    db.execute("PRAGMA foreign_keys = ON")
    return db


@contextmanager
def transaction(db: sqlite3.Connection, *, write: bool) -> Iterator[None]:
    """Commit, or roll back on any exception.

    A write takes the lock before its first read, so that a second process cannot slip in
    between a check of stock and the sale.
    """
    db.execute("BEGIN IMMEDIATE" if write else "BEGIN")
    with db:
        yield


def open_file(folder: Path, migrations: Sequence[Path]) -> sqlite3.Connection:
    """Open the folder's database, leaving it untouched if a newer release wrote it."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    db = connect(folder / FILE_NAME)
    try:
        if db.execute("PRAGMA user_version").fetchone()[0] > len(migrations):
            raise StartupError(
                f"The database in {folder} is from a newer webmcp-demos. "
                "Upgrade, or choose another folder with --data-dir."
            )
        db.execute("PRAGMA journal_mode = WAL")
        db.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        db.close()
        raise
    return db


def migrate(db: sqlite3.Connection, migrations: Sequence[Path]) -> list[Path]:
    """Apply, in the caller's transaction, the `<package>/migrations/*.sql` files that are new."""
    db.execute("CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)")
    applied = []
    for file in migrations:
        name = f"{file.parent.parent.name}/{file.name}"
        if db.execute("INSERT OR IGNORE INTO migrations VALUES (?)", [name]).rowcount:
            # Not executescript, which commits first.
            for statement in _statements(file.read_text(encoding="utf-8")):
                db.execute(statement)
            applied.append(file)
    db.execute(f"PRAGMA user_version = {len(migrations)}")
    return applied


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
