"""The checks that need no network: the settings, the database and the font."""

import os
import shlex
import shutil
import sqlite3
from contextlib import closing
from difflib import get_close_matches
from pathlib import Path

from bot.cli import env_file, settings
from bot.cli.checks.finding import Finding, failed, passed
from bot.cli.failures import BadSetting
from storage.access import read_only_parts
from storage.errors import CannotOpen
from storage.schema import MIGRATIONS, is_sound, version_of

OLDEST_SQLITE = (3, 35)
"""The first version with RETURNING."""
LEAST_FREE_BYTES = 20 * 2**20

_FIX_PATH = "Set PAIZHUO_DB to a file in a folder that this user may write to."
_FIX_DATABASE = "Restore a backup, or set PAIZHUO_DB to another file."


def check_settings() -> Finding:
    """Checks that the settings can be read, and that no name is misspelt."""
    try:
        names = {*os.environ, *settings.from_file()} - {*settings.NAMES}
        settings.pacing()
        settings.log_level()
        chats = settings.chats()
    except BadSetting as error:
        return failed("settings", error.message)
    if unknown := min((name for name in names if name.startswith("PAIZHUO_")), default=None):
        (nearest,) = get_close_matches(unknown, settings.NAMES, n=1, cutoff=0)
        return failed("settings", f"{unknown} is not a setting.", f"Did you mean {nearest}?")
    file = env_file.find()
    source = f"From {file.absolute()}" if file else f"No .env in {Path.cwd()}"
    served = f"only {', '.join(map(str, sorted(chats)))}" if chats else "every chat"
    return passed("settings", f"{source}; serving {served}.")


def check_database() -> Finding:
    """Checks that the database can be written and is not damaged."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        text = f"This Python has SQLite {sqlite3.sqlite_version}, which is too old."
        return failed("database", text, "Install with: uv tool install --managed-python .")
    try:
        path = settings.database_path()
        return _check_location(path) or _check_contents(path)
    except BadSetting as error:
        return failed("database", error.message)
    except CannotOpen as error:
        return failed("database", str(error), _FIX_DATABASE)
    except sqlite3.Error as error:
        return failed("database", str(CannotOpen(path, str(error))), _FIX_DATABASE)
    except OSError as error:
        return failed("database", str(CannotOpen(path, error.strerror or "")), _FIX_PATH)


def check_font() -> Finding:
    """Checks that the font for pictures loads in both Chinese scripts."""
    try:
        from bot.chat.pictures.canvas import font

        faces = [font(24, traditional=traditional) for traditional in (False, True)]
    except (ImportError, OSError) as error:
        fix = "Install Paizhuo again: the font is in the package manimgx-fonts-cjk."
        return failed("font", f"Pictures cannot be drawn: {error}.", fix)
    return passed("font", " and ".join(str(face.getname()[0]) for face in faces) + ".")


def _check_location(path: Path) -> Finding | None:
    """Why a database cannot be written at `path`, or None if it can."""
    folder = next(parent for parent in path.parents if parent.exists()) if path.name else path
    if path.is_dir():
        return failed("database", f"{path} is a folder.", _FIX_PATH)
    if not folder.is_dir():
        return failed("database", f"{folder} is not a folder.", _FIX_PATH)
    if not os.access(folder, os.W_OK):
        return failed("database", f"This user may not write to {folder}.", _FIX_PATH)
    if read_only := shlex.join(map(str, read_only_parts(path))):
        fix = f"As the owner, run: chmod u+w {read_only}"
        return failed("database", f"This user may not write to {read_only}.", fix)
    if shutil.disk_usage(folder).free < LEAST_FREE_BYTES:
        return failed("database", f"The disk of {folder} is full.", "Free some space on it.")
    return None


def _check_contents(path: Path) -> Finding:
    if not path.exists():
        return passed("database", f"{path} will be made at the first start.")
    # Even a read-only connection leaves a -wal and a -shm file behind if it finds none.
    in_use = Path(f"{path.resolve()}-wal").exists()
    address = f"{path.as_uri()}?{'mode=ro' if in_use else 'immutable=1'}"
    with closing(sqlite3.connect(address, uri=True)) as connection:
        version = version_of(connection, path)
        if not is_sound(connection):
            raise CannotOpen(path, "it is damaged")
    behind = ", and will be upgraded at the next start" if version < len(MIGRATIONS) else ""
    return passed("database", f"{path} is sound{behind}.")
