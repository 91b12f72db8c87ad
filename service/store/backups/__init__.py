"""Backups of a whole database: making one, checking one, and putting one in its place."""
