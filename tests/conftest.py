import gc
import os

# Without cached bytecode, each `modbot` subprocess would first spend a second compiling the package.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
# At the default threshold, the collector often rescans the imported modules and the collected tests.
gc.set_threshold(50_000)
