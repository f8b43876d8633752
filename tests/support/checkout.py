"""The project's source, as someone who has just cloned it has it."""

import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]


def copy_checkout(target):
    built = shutil.ignore_patterns(".*_cache", ".git", ".venv", "node_modules", "page")
    return shutil.copytree(ROOT, target, ignore=built)
