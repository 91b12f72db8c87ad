"""Dice: their notation, rolling them, and their odds."""
