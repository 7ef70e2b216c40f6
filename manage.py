#!/usr/bin/env python3
from scopa_service.cli import main

if __name__ == "__main__":
    main()
