"""Command groups that import only the command that is asked for."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, ClassVar

import typer
from typer.core import TyperGroup


class PlainHelp:
    """A mixin that leaves Python's types, such as `<bool>`, out of a command's help."""

    def format_help(self: Any, ctx: Any, formatter: Any) -> None:
        for each in self.get_params(ctx):
            shown = each.display_type_rich(ctx).strip("<>") if each.opts[0][0] == "-" else ""
            each.display_type_rich = lambda ctx, shown=shown: "" if shown == "bool" else shown
        super().format_help(ctx, formatter)  # type: ignore[misc]


class LazyGroup(PlainHelp, TyperGroup):
    modules: ClassVar[Mapping[str, str]]
    """The module of each command, by the command's name. A module defines one command."""

    def list_commands(self, ctx: Any) -> list[str]:
        return list(self.modules)

    def get_command(self, ctx: Any, cmd_name: str) -> Any:
        # For an unknown name load them all, so that typer can suggest one.
        for name in [cmd_name] if cmd_name in self.modules else self.modules:
            if name not in self.commands:
                defined = vars(import_module(self.modules[name])).values()
                [app] = (each for each in defined if isinstance(each, typer.Typer))
                command = typer.main.get_command(app)
                command.name = name
                self.add_command(command)
        return self.commands.get(cmd_name)


def group(package: str | None, summary: str, modules: Mapping[str, str]) -> typer.Typer:
    """Return a game's group of commands, such as `oddsbook vp`, from their modules in `package`."""
    paths = {name: f"{package}.{module}" for name, module in modules.items()}
    lazy = type("Group", (LazyGroup,), {"modules": paths})
    app = typer.Typer(cls=lazy, add_completion=False, no_args_is_help=True)
    app.callback(help=summary)(lambda: None)
    return app


def usage_error(error: typer.TyperException) -> str:
    """Return typer's complaint on one line, without pydantic's wording for programmers."""
    message = " ".join(error.format_message().split())
    return message.replace("Value error, ", "").replace("Input should", "it must")
