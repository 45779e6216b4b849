"""The `tastebud` command, a module for each subcommand."""
