import os
import sys
from pathlib import Path

if __name__ == "__main__":
    # Before the imports, which are work too. Its workers inherit this, so the tables always come first.
    if hasattr(os, "nice"):
        os.nice(19)
    from tinkertable.runs.process import main

    main(Path(sys.argv[1]))
