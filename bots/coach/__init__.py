"""What helps a player to improve: reviews and hints."""
