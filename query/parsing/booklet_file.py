"""The format of booklet files: a title, an author, and the command that makes each sheet."""

from pathlib import Path
from typing import Annotated

from pydantic import BaseModel, ConfigDict, Field

from ...schemas.support.errors import InputError
from .text_files import read_text
from .toml_files import parse_toml

FORMAT_VERSION = 1
MAX_FILE_BYTES = 64 * 1024


class BookletFile(BaseModel):
    """The keys of a booklet file. An error quotes each key's description."""

    model_config = ConfigDict(strict=True, extra="forbid")

    version: Annotated[int, Field(ge=1, description="1")] = FORMAT_VERSION
    title: Annotated[str, Field(description='text, like "Reno, in March"')]
    author: Annotated[str, Field(description="text")] = ""
    sheets: Annotated[
        list[str], Field(description="a list of commands, like ['vp strategy', 'bj chart']")
    ]


def read_booklet_file(path: Path) -> BookletFile:
    """Return the checked keys of a booklet file."""
    text = read_text(path, MAX_FILE_BYTES)
    try:
        return BookletFile(**parse_toml(text, BookletFile, FORMAT_VERSION))
    except InputError as error:
        raise InputError(f"{path}: {error}") from None
