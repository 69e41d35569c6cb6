"""The recorded games, the example clashes and `tutor check`, under Pyodide and in this Python."""

import gzip
import io
import json
import re
import shutil
import subprocess
import zipfile
from pathlib import Path

import tqdm

from tests.hosts.results import results

ROOT = Path(__file__).parents[2]
RUN = """
import importlib, json, pkgutil, sys
sys.path.append("/site")
import tutor

# A site has only part of the standard library. It must be enough for all that the site carries.
for module in pkgutil.walk_packages(tutor.__path__, "tutor."):
    try:
        importlib.import_module(module.name)
    except ModuleNotFoundError as error:
        # Only commands use several processes.
        assert error.name == "multiprocessing" and "tutor.app" not in module.name, error
for module in pkgutil.iter_modules(["/site"]):
    if not module.name.startswith("_"):
        importlib.import_module(module.name)

# The command line is not on a site, so it and what it needs come from here.
sys.path += ["/more", "/more/python_stdlib.zip"]
tutor.__path__.append("/more/commands")
from tests.hosts.results import results

with open("/more/results.json", "w") as file:
    json.dump(results(), file)
"""


def unpack(course, runtime, folder):
    index = (course / "index.html").read_text("utf-8")
    parts = json.loads(re.search(r'id="contents"[^>]*>(.*?)</script>', index)[1])["engine"]["parts"]
    held = {name: gzip.decompress((course / p["path"]).read_bytes()) for name, p in parts.items()}
    for name in ("libraries", "tutor"):
        zipfile.ZipFile(io.BytesIO(held[name])).extractall(folder / "site")
    own = {"python_stdlib.zip": held["stdlib"], "pyodide-lock.json": held["lock"]}
    (folder / "runtime").mkdir()
    for name, content in (runtime.files | own).items():
        (folder / "runtime" / name).write_bytes(content)


def test_pyodide_gives_the_same_results(course, runtime, tmp_path):
    unpack(course, runtime, tmp_path)
    more = tmp_path / "more"
    shutil.copytree(ROOT / "tests", more / "tests")
    shutil.copytree(ROOT / "tutor" / "cli", more / "commands" / "cli")
    shutil.copytree(Path(tqdm.__file__).parent, more / "tqdm")
    (more / "python_stdlib.zip").write_bytes(runtime.files["python_stdlib.zip"])
    (tmp_path / "run.py").write_text(RUN)
    script = Path(__file__).with_name("in-pyodide.mjs")
    with subprocess.Popen(["node", script, tmp_path]) as node:
        here = json.loads(json.dumps(results()))
    assert node.returncode == 0
    there = json.loads((more / "results.json").read_bytes())
    assert here["check"][0] == 0 and here["clashes"]
    for name in here:
        assert there[name] == here[name], name
