"""The games, a folder each, read in the order sheet, events, commands, rules."""
