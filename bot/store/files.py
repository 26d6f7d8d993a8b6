"""The database as a file: checking whose it is, upgrading it, copying it. All of this blocks."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from importlib.resources import files
from pathlib import Path

APPLICATION_ID = int.from_bytes(b"Skat")
OWNER_ONLY = 0o600


class DatabaseRefused(Exception):
    """With a message for the operator."""


def migrations() -> list[str]:
    scripts = sorted((files("bot.store") / "migrations").iterdir(), key=lambda script: script.name)
    return [script.read_text("utf-8") for script in scripts]


def migrate(path: Path, scripts: Sequence[str] | None = None) -> None:
    """Bring the file to the newest format in one transaction, after a backup of it."""
    scripts = migrations() if scripts is None else scripts
    if not path.exists():
        path.touch(OWNER_ONLY)
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        version = _version(connection, path, len(scripts))
        path.chmod(OWNER_ONLY)
        if version == len(scripts):
            return
        if version:
            backup(path, path.with_name(f"{path.name}.format-{version}"))
        connection.executescript(
            f"BEGIN; {' ;'.join(scripts[version:])};"
            f"PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={len(scripts)}; COMMIT;"
        )


def _version(connection: sqlite3.Connection, path: Path, newest: int) -> int:
    (owner,) = connection.execute("PRAGMA application_id").fetchone()
    if owner != APPLICATION_ID and connection.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise DatabaseRefused(f"{path} is not a skatbot database.")
    (version,) = connection.execute("PRAGMA user_version").fetchone()
    if version > newest:
        raise DatabaseRefused(
            f"{path} is from a newer skatbot (format {version}; this one knows {newest}). Upgrade skatbot."
        )
    return int(version)


@contextmanager
def read_only(path: Path) -> Iterator[sqlite3.Connection]:
    """For shell commands, which may run beside the bot."""
    if not path.is_file():
        raise DatabaseRefused(f"There is no database at {path}. Set SKATBOT_DATABASE or `database` in config.toml.")
    try:
        with closing(sqlite3.connect(f"{path.resolve().as_uri()}?mode=ro", uri=True)) as connection:
            _version(connection, path, len(migrations()))
            yield connection
    except sqlite3.Error as error:
        raise DatabaseRefused(f"{path}: {error}") from None


def backup(path: Path, target: Path) -> None:
    """A consistent copy without interaction tokens. Of existing files it replaces only an earlier backup."""
    if target.is_dir():
        raise DatabaseRefused(f"{target} is a folder. Name a file, such as {target / 'backup.db'}.")
    with read_only(path) as source:
        if target.exists() and target.stat().st_size:
            with read_only(target) as earlier:
                if target.samefile(path) or earlier.execute("PRAGMA journal_mode").fetchone() == ("wal",):
                    raise DatabaseRefused(f"{target} is a bot's own database, not an earlier backup.")
        # With no name, SQLite makes a file that goes with its process, however that ends. Only it holds the tokens.
        with closing(sqlite3.connect("")) as copy:
            source.backup(copy)
            copy.executescript("PRAGMA journal_mode=OFF; DELETE FROM hands;")
            _write_out(copy, target)


def _write_out(copy: sqlite3.Connection, target: Path) -> None:
    draft = target.with_name(f".{target.name}.unfinished")
    draft.unlink(missing_ok=True)
    try:
        draft.touch(OWNER_ONLY)
        copy.execute("VACUUM INTO ?", (str(draft.absolute()),))
        with draft.open("r+b") as file:
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def empty_log(path: Path) -> bool:
    """What was deleted stays in SQLite's log until then. False if that must wait for a reader."""
    with suppress(sqlite3.Error), closing(sqlite3.connect(path, timeout=0.05)) as connection:
        connection.execute("PRAGMA journal_mode")  # which opens the log
        busy, _, _ = connection.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        return not busy
    return False
