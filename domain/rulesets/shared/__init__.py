"""What two or more games have in common."""
