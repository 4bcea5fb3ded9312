"""The list of commands. Only the one that is asked for is imported, so each starts as fast as it can."""

import gc
import sys
from importlib import import_module

import typer

from service.config import StartupError

# service/cli/NAME.py has `command`: a function, or a Typer of subcommands.
COMMANDS = {
    "serve": "Run the service.",
    "verify": "Check an export, with no server or database.",
    "replay": "Print an export as text.",
    "check": "Verify every stream in the database.",
    "keys": "Make, list and revoke organizer keys.",
    "migrate": "Bring the database's schema up to date.",
    "rebuild": "Remake every projection from the log.",
    "backup": "Write one snapshot of the data to a file.",
    "restore": "Load a backup into a new data folder or an empty database.",
}


def command_line(chosen: str | None) -> typer.Typer:
    # A traceback with its variables would show keys.
    app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
    app.callback(help="Cairn referees matches and runs tournaments.")(lambda: None)
    for name, summary in COMMANDS.items():
        command = import_module(f"service.cli.{name}").command if name == chosen else lambda: None
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name, help=summary)
        else:
            app.command(name, help=command.__doc__ or summary)(command)
    return app


def main() -> None:
    # Imports make many objects and little garbage. Collecting after each 700 costs a start a sixth of its time.
    gc.set_threshold(50_000)
    try:
        command_line(next((word for word in sys.argv[1:] if word in COMMANDS), None))(prog_name="cairn")
    except StartupError as error:
        sys.exit(f"cairn: {' '.join(str(error).splitlines())}")
    except OSError as error:
        place = f"{error.filename}: " if error.filename else ""
        sys.exit(f"cairn: {place}{error.strerror or error}")


if __name__ == "__main__":
    main()
