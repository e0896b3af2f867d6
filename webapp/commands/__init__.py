"""One module for each `partyline` subcommand, which it offers as `command`."""
