"""Reports about players, and what staff do about them."""
