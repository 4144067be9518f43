"""The short way for a double-click, as each extra process is slow. It fails if set-up is needed."""

import os
import sys

if __name__ == "__main__":
    sys.path.insert(0, os.path.dirname(os.path.dirname(os.path.abspath(__file__))))
    from launcher.starting import is_ready, let_go

    if not is_ready():
        sys.exit(1)
    let_go()
