"""`python -m nltk_senseval3_es` is the `senseval3-es` command."""

import sys

from .cli import main

if __name__ == "__main__":
    sys.exit(main())
