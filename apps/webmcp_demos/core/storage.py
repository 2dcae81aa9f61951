"""All the sandboxes: found by key, and stored only once their owner writes something."""

import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from . import database
from .features import Feature
from .results import Refusal
from .sandbox import Sandbox
from .settings import StartupError

MAX_SANDBOXES = 10_000
FRESH = "fresh"
"""The revision of every sandbox that nobody has written to."""


class Storage:
    def __init__(self, folder: Path, features: Sequence[Feature]) -> None:
        self.features = features
        migrations = sorted(Path(__file__).parent.glob("migrations/*.sql"))
        migrations += [file for feature in features for file in feature.migrations]
        self.last_written = FRESH
        """The revision that this process's latest write left its sandbox at."""
        self._file = folder / database.FILE_NAME
        try:
            with ExitStack() as on_failure:
                self.db = database.open_file(folder, migrations)
                on_failure.callback(self.db.close)
                with database.transaction(self.db, write=True):
                    self._seed_new_features(database.migrate(self.db, migrations))
                self._inode = self._file.stat().st_ino
                on_failure.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise StartupError(
                f"Cannot keep data in {folder}: {error}. Choose another folder with --data-dir."
            ) from error

        # Everyone who has only read shares this copy, so that a crawler leaves nothing behind.
        memory = database.connect(":memory:")
        database.migrate(memory, migrations)
        self._fresh = self._create(memory, "")
        memory.execute("PRAGMA query_only = ON")

    def close(self) -> None:
        self.db.close()
        self._fresh.db.close()

    def revision(self, key: str) -> str:
        """A value that changes with each write, by which a page is known to be up to date."""
        row = self.db.execute("SELECT revision FROM sandboxes WHERE key = ?", [key]).fetchone()
        return str(row[0]) if row else FRESH

    @contextmanager
    def reading(self, key: str) -> Iterator[Sandbox]:
        with database.transaction(self.db, write=False):
            yield self._find(key) or self._fresh

    @contextmanager
    def writing(self, key: str) -> Iterator[Sandbox]:
        self._check_file()
        with database.transaction(self.db, write=True):
            box = self._find(key) or self._create(self.db, key)
            yield box
            self.last_written = secrets.token_hex(6)
            box.run("UPDATE sandboxes SET revision = :to WHERE id = :sandbox", to=self.last_written)

    def reset(self, key: str) -> None:
        self.db.execute("DELETE FROM sandboxes WHERE key = ?", [key])

    def reset_all(self) -> int:
        try:
            return self.db.execute("DELETE FROM sandboxes").rowcount
        except sqlite3.Error as error:
            raise StartupError(f"Nothing was deleted from {self._file}: {error}.") from error

    def _check_file(self) -> None:
        """SQLite goes on writing to a file that has been deleted, and reports success."""
        with suppress(OSError):
            if self._file.stat().st_ino == self._inode:
                return
        raise sqlite3.OperationalError("its file is gone or was replaced, so restart the server")

    def _find(self, key: str) -> Sandbox | None:
        row = self.db.execute("SELECT id FROM sandboxes WHERE key = ?", [key]).fetchone()
        return Sandbox(self.db, row[0]) if row else None

    def _create(self, db: sqlite3.Connection, key: str) -> Sandbox:
        if db.execute("SELECT count(*) FROM sandboxes").fetchone()[0] >= MAX_SANDBOXES:
            raise Refusal(
                "limit_reached",
                f"This server holds its limit of {MAX_SANDBOXES:,} sandboxes. "
                "Whoever runs it can clear them with `webmcp-demos reset`.",
            )
        insert = "INSERT INTO sandboxes (key, revision) VALUES (?, ?) RETURNING id"
        box = Sandbox(db, db.execute(insert, [key, FRESH]).fetchone()[0])
        for feature in self.features:
            feature.seed(box)
        return box

    def _seed_new_features(self, applied: list[Path]) -> None:
        """Give stored sandboxes the starting data of a demo that was added after them."""
        for feature in self.features:
            if feature.migrations and feature.migrations[0] in applied:
                for (number,) in self.db.execute("SELECT id FROM sandboxes").fetchall():
                    feature.seed(Sandbox(self.db, number))
