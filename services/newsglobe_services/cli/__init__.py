"""The `newsglobe` command. Modules import their work inside the command, so that it starts quickly."""
