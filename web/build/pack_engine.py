"""Runs inside Pyodide, at build time: packs the game and the standard modules that it loads.

They are compiled here, by the Python that will run them, which halves the engine's start-up.
"""

import importlib
import importlib.util
import marshal
import sys
import zipfile
from pathlib import Path

GAME = Path("/game")
# These load only when first needed: to read a file, to pack one, or to report a fault.
LATE = """
    encodings.ascii encodings.cp437 encodings.utf_8_sig encodings.utf_16 encodings.utf_16_be
    encodings.utf_16_le encodings.utf_32 encodings.utf_32_be encodings.utf_32_le
    annotationlib ast copy linecache msgspec._utils shutil tempfile tokenize traceback warnings
"""
# A header that asks for no check against a source file, since there is none.
UNCHECKED = importlib.util.MAGIC_NUMBER + (1).to_bytes(4, "little") + bytes(8)


def write_zip(path: str, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in sorted(files.items()):
            if name.endswith(".py"):
                # Without docstrings and asserts, but for Pyodide, which reads its own.
                level = 0 if name.startswith(("_pyodide", "pyodide")) else 2
                code = compile(content, name, "exec", dont_inherit=True, optimize=level)
                archive.writestr(zipfile.ZipInfo(f"{name}c"), UNCHECKED + marshal.dumps(code))
            else:
                archive.writestr(zipfile.ZipInfo(name), content)


sys.dont_write_bytecode = True
for wheel in Path("/").glob("*.whl"):
    zipfile.ZipFile(wheel).extractall(GAME)
sys.path.insert(0, str(GAME))
for module in ["cheppalle.browser.engine", *LATE.split()]:
    importlib.import_module(module)
# A frozen module's origin is no file: it is in the interpreter already.
specs = [getattr(each, "__spec__", None) for each in list(sys.modules.values())]
loaded = {spec.origin for spec in specs if spec}

library = zipfile.ZipFile(next(each for each in sys.path if each.endswith(".zip")))
write_zip(
    "/library.zip",
    {
        name: library.read(name)
        for name in library.namelist()
        if f"{library.filename}/{name}" in loaded
        or (name.endswith(".py") and name.startswith(("_pyodide", "pyodide", "_sysconf")))
    },
)
write_zip(
    "/game.zip",
    {
        str(path.relative_to(GAME)): path.read_bytes()
        for path in GAME.rglob("*")
        if str(path) in loaded or path.suffix == ".json"
    },
)
