"""Events in, read models out."""
