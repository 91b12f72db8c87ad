"""All that touches a database."""
