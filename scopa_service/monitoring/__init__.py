"""What an operator sees of the service: health, logs and metrics."""
