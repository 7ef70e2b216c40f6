"""What the operator says and allows: notices, whether newcomers may join, and the words refused in names."""
