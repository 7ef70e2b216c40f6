"""What players are to one another: following, blocking, challenging, and a few words at the table."""
