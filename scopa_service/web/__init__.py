"""The browser client: one page, and the static files that it loads."""
