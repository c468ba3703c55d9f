"""The top of the command tree, and the one place where errors become a line and an exit code."""

import io
import logging
import sys
from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

import typer

from ...schemas.games import GAMES
from ...schemas.support.errors import InputError, OddsbookError
from ...schemas.support.notes import LOGGER
from ..output.render import tell
from .groups import LazyGroup, usage_error

_BAD_INPUT = 2
_FAILURE = 1


class _ToStderr(logging.Handler):
    """Writes what the library logs, such as that it is building a table, to stderr."""

    def emit(self, record: logging.LogRecord) -> None:
        tell(record.getMessage())


class _Root(LazyGroup):
    modules: ClassVar[Mapping[str, str]] = {
        **{game.part: game.module_name("query", "commands") for game in GAMES},
        **{
            name: f"{__package__}.{name}"
            for name in ("sql", "export", "build", "verify", "publish", "booklet")
        },
    }

    def invoke(self, ctx: Any) -> Any:
        LOGGER.addHandler(handler := _ToStderr())
        try:
            return super().invoke(ctx)
        except OddsbookError as error:
            tell(f"Error: {error}")
            raise typer.Exit(_BAD_INPUT if isinstance(error, InputError) else _FAILURE) from None
        except BrokenPipeError:
            raise  # The reader has had enough, as `head` does. typer leaves without a word.
        except OSError as error:
            place = f"{error.filename}: " if error.filename else ""
            tell(f"Error: {place}{error.strerror or error}.")
            raise typer.Exit(_FAILURE) from None
        except typer.TyperException as error:
            if message := usage_error(error):  # Empty when help was shown instead.
                tell(f"Error: {message}")
            raise typer.Exit(error.exit_code) from None
        finally:
            LOGGER.removeHandler(handler)


app = typer.Typer(
    cls=_Root,
    name="oddsbook",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["--help", "-h"]},
)


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"oddsbook {version('oddsbook')}")
        raise typer.Exit


@app.callback(help="Exact strategy for casino card games, from a precomputed book.")
def _oddsbook(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    # A Windows pipe or an ASCII locale cannot encode suit symbols.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8", errors="replace")
