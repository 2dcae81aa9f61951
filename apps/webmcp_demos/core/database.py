"""One SQLite file in WAL mode, brought up to date by numbered migrations."""

import os
import sqlite3
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from .settings import StartupError

FILE_NAME = "demos.sqlite3"
PATIENCE_SECONDS = 5
"""How long to wait for a lock that another process holds."""


def connect(path: Path | str) -> sqlite3.Connection:
    # Only the event loop uses the connection, but it may be opened on another thread.
    db = sqlite3.connect(
        path, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False
    )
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
    """Open the folder's database, leaving it untouched if it cannot be used."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    # SQLite would open a read-only file all the same, and leave files of its own beside it.
    for path in (folder, *folder.glob(f"{FILE_NAME}*")):
        if not os.access(path, os.W_OK) and path.exists():
            raise PermissionError(f"{'the folder' if path == folder else path.name} is read-only")
    db = connect(folder / FILE_NAME)
    try:
        _refuse_newer(db, migrations)
        _switch_to_wal(db)
        # Survives a crash of the server. A power cut may lose the last writes, but not the file.
        db.execute("PRAGMA synchronous = NORMAL")
    except BaseException:
        db.close()
        raise
    return db


def migrate(db: sqlite3.Connection, migrations: Sequence[Path]) -> list[Path]:
    """Apply, in the caller's transaction, the `<package>/migrations/*.sql` files that are new."""
    # Again, now under the lock: a newer release may be starting at the same moment.
    _refuse_newer(db, migrations)
    db.execute("CREATE TABLE IF NOT EXISTS migrations (name TEXT PRIMARY KEY)")
    applied = []
    for file in migrations:
        if db.execute("INSERT OR IGNORE INTO migrations VALUES (?)", [_name(file)]).rowcount:
            # Not executescript, which commits first.
            try:
                for statement in _statements(file.read_text(encoding="utf-8")):
                    db.execute(statement)
            except sqlite3.Error as error:
                raise StartupError(f"The migration {_name(file)} failed: {error}.") from error
            applied.append(file)
    if applied:
        db.execute(f"PRAGMA user_version = {len(migrations)}")
    return applied


def _refuse_newer(db: sqlite3.Connection, migrations: Sequence[Path]) -> None:
    """A count alone would pass another branch's database, with as many migrations but others."""
    version = db.execute("PRAGMA user_version").fetchone()[0]
    applied = {name for (name,) in db.execute("SELECT name FROM migrations")} if version else set()
    if version > len(migrations) or applied - set(map(_name, migrations)):
        raise sqlite3.DatabaseError("its database is from a newer webmcp-demos")


def _switch_to_wal(db: sqlite3.Connection) -> None:
    """SQLite does not wait for this lock, which a process starting at the same time may hold."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            db.execute("PRAGMA journal_mode = WAL")
            return
        except sqlite3.OperationalError as error:
            if not error.sqlite_errorname.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                raise
            time.sleep(0.01)


def _name(migration: Path) -> str:
    return f"{migration.parent.parent.name}/{migration.name}"


def _statements(script: str) -> Iterator[str]:
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement
