"""The entry point of the folder app."""

import multiprocessing
import sys

if __name__ == "__main__":
    # A worker process starts here too, and must become a worker instead of opening another window.
    multiprocessing.freeze_support()
    from argdesk.cli.main import main

    sys.exit(main())
