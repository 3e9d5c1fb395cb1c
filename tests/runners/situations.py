"""Takes each test runner through one table of situations, with `record --auto`.

    situations.py PROGRAM [--save | --replay] [RUNNER...]

--save also keeps what the runner printed and reported in saved/. --replay plays that back in the
runner's place, and so needs no toolchain.
"""
import argparse
import json
import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

HERE = Path(__file__).resolve().parent
SITUATIONS = ["pass", "rename", "fail", "crash", "exit", "prints", "skip", "none", "syntax"]
REPLAY = """step=saved/$1
[ -d $step.files ] && cp -R $step.files/. .
sed "s#@PROJECT@#$PWD#g" $step.output
sed "s#@PROJECT@#$PWD#g" $step.errors >&2
exit "$(cat $step.code)"
"""


def projects():
    for path in sorted((HERE / "projects").glob("*.toml")):
        language = tomllib.loads(path.read_text())
        for name, runner in language["runners"].items():
            files = {**language.get("files", {}), **runner.get("files", {})}
            yield name, {**language, **runner, "files": files}


def files_in(project, situation):
    body = project["bodies"].get(situation, project["bodies"]["pass"])
    files = {**project["files"], project["solution"]: project["code"].replace("BODY", body)}
    tests = project["tests"]
    if project.get("installed"):
        files["package.json"] = json.dumps(json.loads((HERE / "package.json").read_text())
                                           | json.loads(files["package.json"]))
    if situation == "rename":
        files = {name: text.replace("total", "add_up") for name, text in files.items()}
    elif situation == "skip":
        files[tests] = files[tests].replace(*project["skip"])
    elif situation == "none":
        files[tests] = project["none"]
    elif situation == "syntax":
        files[project["solution"]] += ")(\n"
    return files


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def install(project, folder):
    if project.get("installed"):
        subprocess.run(["cp", "-RP", HERE / "node_modules", folder], check=True)


def git(folder, *words):
    subprocess.run(["git", "-c", "user.name=K", "-c", "user.email=k@example.org", *words],
                   cwd=folder, check=True, capture_output=True)


def record(program, folder, commits, flags, project=None):
    folder.mkdir()
    git(folder, "init")
    for title, files in commits.items():
        git(folder, "rm", "-rq", "--ignore-unmatch", ".")
        write(folder, files)
        git(folder, "add", "--all", "--force")
        git(folder, "commit", "-m", title)
    install(project or {}, folder)
    story = folder.with_suffix(".story")
    subprocess.run([program, "record", folder, "-o", story, *flags], check=True,
                   stdout=subprocess.DEVNULL)
    return json.loads(story.read_text())


def run_alone(project, situation, commands, folder):
    """What the commands print and report, with no Katascope."""
    write(folder, files_in(project, situation))
    install(project, folder)
    saved = {}
    for step in [step for step in ("build", "test") if commands.get(step)]:
        ran = subprocess.run(commands[step], shell=True, cwd=folder, capture_output=True, text=True,
                             stdin=subprocess.DEVNULL)
        saved |= {f"{step}.output": ran.stdout, f"{step}.errors": ran.stderr,
                  f"{step}.code": str(ran.returncode if ran.returncode >= 0 else 134)}
        if ran.returncode != 0:
            break
    for report in folder.glob(commands["report"]) if commands.get("report") else []:
        # Maven and Gradle describe the machine there.
        saved[f"test.files/{report.relative_to(folder)}"] = re.sub(
            r'(?s)<properties>.*</properties>| hostname="[^"]*"', "", report.read_text())
    places = {re.escape(str(folder)): "@PROJECT@", re.escape(f"{Path.home()}/"): "~/",
              r"\S*/clojure-\d+": "clojure"}
    for place, word in places.items():
        saved = {name: re.sub(place, word, text) for name, text in saved.items()}
    return saved


def replay(program, name, project, folder):
    saved = json.loads((HERE / "saved" / f"{name}.json").read_text())
    commits = {situation: files_in(project, situation) | {"saved/replay": REPLAY} | {
        f"saved/{file}": text.replace("@PROJECT@/", "") if ".files/" in file else text
        for file, text in run.items()} for situation, run in saved["runs"].items()}
    flags = ["--no-recover"]
    for key, line in saved["commands"].items():
        # The line stays, as a comment, since it tells which runner this is.
        flags += [f"--{key}", line if key == "report" else f"sh saved/replay {key} # {line}"]
    return record(program, folder, commits, flags)


def faults_in(chapter, project):
    """Yields what is untrue of the chapter, whose title is its situation."""
    situation = chapter["title"]
    tests = chapter.get("tests", [])
    adds = next((test for test in tests if "adds" in test["name"]), {})
    both = sorted(("adds" in test["name"], test["passed"]) for test in tests)
    phases = {"pass": ["green"], "rename": ["refactor"], "skip": ["green"], "none": ["broken"],
              "exit": ["red", "broken"], "syntax": ["broken" if project.get("compiled") else "red"]}
    if chapter["phase"] not in phases.get(situation, ["red"]):
        yield f"it is {chapter['phase']}"
    if situation in ("pass", "rename", "fail", "crash", "prints"):
        if both != [(False, True), (True, situation in ("pass", "rename"))]:
            yield "these are not its two tests"
    elif adds.get("passed"):
        yield "a test passes that did not"
    if situation in ("fail", "crash", "prints"):
        words, file = ("boom", "solution") if situation == "crash" else ("4710", "tests")
        if words not in adds.get("message", ""):
            yield f"the message lacks {words}"
        if situation not in project.get("placeless", []):
            name, _, line = adds.get("place", ":0").rpartition(":")
            lines = files_in(project, situation)[project[file]].splitlines()
            if name != project[file] or not re.search("boom|3", lines[int(line) - 1]):
                yield "the place is wrong"
    if situation == "prints" and any("marker" not in chapter.get(key, "")
                                     for key in ("printed", "output")):
        yield "what was printed is lost"
    if situation == "skip" and (both, ["adds" in name for name in chapter.get("skipped", [])]) != (
            [(False, True)], [True]):
        yield "the skipped test is not told apart"
    if situation == "syntax" and Path(project["solution"]).name not in json.dumps(
            [tests, chapter.get("output")]):
        yield "the file at fault is not named"


def try_runner(options, name, project, scratch):
    situations = [one for one in SITUATIONS if one != "skip" or "skip" in project]
    if options.replay:
        story = replay(options.program, name, project, scratch / name)
        situations.remove("rename")
    else:
        story = record(options.program, scratch / name,
                       {one: files_in(project, one) for one in situations}, ["--auto"], project)
    if options.save:
        runs = {one: run_alone(project, one, story["commands"], scratch / one)
                for one in situations if one != "rename"}
        (HERE / "saved" / f"{name}.json").write_text(
            json.dumps({"commands": story["commands"], "runs": runs}, indent=1) + "\n")
    if [chapter["title"] for chapter in story["chapters"]] != situations:
        yield "the chapters are not those of the commits"
    for chapter in story["chapters"]:
        if faults := list(faults_in(chapter, project)):
            results = {key: value for key, value in chapter.items() if key != "files"}
            yield f"{chapter['title']}: {'; '.join(faults)}\n{json.dumps(results, indent=1)}"


def main():
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("program", type=os.path.abspath)
    parser.add_argument("runners", nargs="*")
    parser.add_argument("--save", action="store_true")
    parser.add_argument("--replay", action="store_true")
    options = parser.parse_intermixed_args()
    known = dict(projects())
    failed = False
    saved = [path.stem for path in sorted((HERE / "saved").glob("*.json"))]
    for name in options.runners or (saved if options.replay else known):
        with tempfile.TemporaryDirectory() as scratch:
            faults = list(try_runner(options, name, known[name], Path(scratch).resolve()))
        print(f"{name}: {'FAILED' if faults else 'right'}", *faults, sep="\n", flush=True)
        failed = failed or bool(faults)
    return failed


if __name__ == "__main__":
    sys.exit(main())
