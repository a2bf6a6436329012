import os
import sys

# Or every worker, and every program that a test starts, would compile the game again.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
