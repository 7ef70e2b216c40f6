"""A web process: what happens to a request before and after Django."""
