"""Takes each starter from its first red to a copied test: starters.py PROGRAM [LANGUAGE...]"""

import json
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

HERE = Path(__file__).resolve().parent
STARTERS = HERE.parent.parent / "resources" / "starters"
FEWEST_MISTAKES = {"diamond": 8, "snail": 12, "poker": 16}
# Each turns the starter's own test into one that the right solution fails.
SLIPS = {"diamond": ('"A"', '"B"'), "snail": ("7", "8"), "poker": ("White", "Black")}
SNAILS = {"python": "snail.py", "javascript": "snail.js", "java": "Snail.java", "cpp": "snail.h",
          "rust": "src/lib.rs"}
SPIRAL = [[0, 0], [0, 1], [0, 2], [1, 2], [2, 2], [2, 1], [2, 0], [1, 0], [1, 1]]


def run(*arguments):
    done = subprocess.run([sys.argv[1], *map(str, arguments)], capture_output=True, text=True)
    assert done.returncode in (0, 1), done.stderr
    return done.stdout


def with_test(text, test):
    if "class " in text and text.rstrip().endswith("}"):
        return text.rstrip()[:-1] + test + "}\n"
    return text + test


def try_tests(folder, kata):
    first = run("watch", folder, "--once", "--hint")
    assert " red " in first and "0/1 pass" in first and "cases right" in first, first
    found = json.loads(run("challenge", folder, "--json"))
    caught = [mistake for mistake in found["mistakes"] if mistake["caught"]]
    assert len(found["mistakes"]) >= FEWEST_MISTAKES[kata] and caught, found
    assert not found["disagreeing"] and len(caught) < len(found["mistakes"]), found

    tests = next(path for path in folder.rglob("*") if "test" in path.name.lower()
                 and kata in path.name.lower())
    head, _, tail = tests.read_text().rpartition(SLIPS[kata][0])
    tests.write_text(with_test(head + SLIPS[kata][1] + tail, first.partition("As a test:")[2]))
    light = json.loads(run("watch", folder, "--once", "--json"))
    assert len(light["tests"]) == 2 and light["disagreeing"] == [light["tests"][0]["name"]], light


def try_trace(folder, language):
    if language in SNAILS:
        shutil.copy(HERE / "snail" / Path(SNAILS[language]).name, folder / SNAILS[language])
    else:
        (folder / "snail.clj").write_text("(ns snail) (defn snail [_] [1 2 3 6 9 8 7 4 5])")
    steps = json.loads(run("trace", folder, "count 3", "--json"))["steps"]
    takers = [step for step in steps if "takes" in step]
    assert [cell for step in takers for cell in step["takes"]] == SPIRAL, takers
    if language == "cpp":  # With no adapter to hide, main is traced too.
        setup = json.loads((folder / "katascope.json").read_text())
        (folder / "katascope.json").write_text(json.dumps({**setup, "hidden": []}))
        steps = json.loads(run("trace", folder, "count 1", "--json"))["steps"]
        assert steps[0]["within"] == ["main"] and not any("raises" in step for step in steps)
    assert len(takers) > 4 and all(step.get("file") == SNAILS.get(language) for step in takers)


def passes(starter):
    language, kata = starter.parent.name, starter.name
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, language, kata)
        run("start", kata, "--language", language, folder)
        try:
            try_tests(folder, kata)
            if kata == "snail":
                try_trace(folder, language)
        except AssertionError as fault:
            print(f"FAIL {language} {kata}: {str(fault)[:1500]}", flush=True)
            return False
    print(f"ok   {language} {kata}", flush=True)
    return True


with ThreadPoolExecutor(2) as pool:
    starters = [path for path in sorted(STARTERS.glob("*/*")) if path.name in SLIPS
                and path.parent.name in (sys.argv[2:] or [path.parent.name])]
    sys.exit(not all(list(pool.map(passes, starters))))
