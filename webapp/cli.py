"""The `partyline` command. Each subcommand lives in `commands/`."""

from importlib import import_module

import click

COMMANDS = {
    "serve": "serve",
    "replay": "replay",
    "advise": "advise",
    "coach": "coach",
    "import": "import_record",
    "seats": "seats",
    "arena": "arena",
    "backup": "backup",
    "to-postgres": "to_postgres",
}


class _LazyGroup(click.Group):
    """Loads only the command that is run: `serve` must patch gevent in before other imports."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            return None
        command: click.Command = import_module(f"webapp.commands.{COMMANDS[cmd_name]}").command
        return command


@click.group(cls=_LazyGroup)
@click.version_option(package_name="partyline")
def main() -> None:
    """Party Line: Election and POWER, for phones at one table."""
