"""Who meets whom, and what a result is worth. Nothing here knows of Django or the database."""
