"""Live updates, as server-sent events. Between processes only version numbers travel, never cards."""
