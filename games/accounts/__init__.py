"""Players and their tokens, getting back in, what the operator allows, and the base of every API view."""
