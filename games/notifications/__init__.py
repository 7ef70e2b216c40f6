"""Waking a player who is not watching: by Web Push, and through the operator's webhook."""
