"""The running service: HTTP, the store, the console and the command line."""
