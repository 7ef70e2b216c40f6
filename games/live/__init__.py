"""Live updates: server-sent events that carry version numbers, never cards."""
