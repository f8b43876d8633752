"""The operator's key of an embedded database. It is a file, so that no backup holds it."""

import os
from pathlib import Path
from secrets import token_urlsafe

from cheppalle.store.contract import StoreError
from cheppalle.store.privacy import OWNER_ONLY

FILE_NAME = "operator.key"


def new_key() -> str:
    return token_urlsafe(24)


def key_in(folder: Path, *, renew: bool = False) -> str:
    path = folder / FILE_NAME
    try:
        if not renew and path.exists() and (key := path.read_text("utf-8-sig").strip()):
            return key
        # Written over the old one, which so keeps its owner and outlasts a full disk.
        descriptor = os.open(path, os.O_WRONLY | os.O_CREAT, OWNER_ONLY)
        with open(descriptor, "w", encoding="utf-8") as file:
            file.write(f"{(key := new_key())}\n")
            file.truncate()
    except (OSError, UnicodeError) as error:
        raise StoreError(f"cannot use the key in {path}: {error}") from None
    return key
