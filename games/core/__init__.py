"""What any service needs. Nothing here knows of players or matches."""
