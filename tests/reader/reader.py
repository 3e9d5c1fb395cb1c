"""Reads the real window through AT-SPI, as a screen reader does, and answers a question of each
kata from that alone.

    xvfb-run -a dbus-run-session reader.py PROGRAM
"""
import collections
import contextlib
import os
import re
import subprocess
import sys
import tempfile
import time

import pyatspi
from gi.repository import GLib

said = []


def wait_for(find, what):
    deadline = time.monotonic() + 60
    while not (found := find()):
        assert time.monotonic() < deadline, f"There is no {what}"
        GLib.timeout_add(20, lambda: False)
        GLib.MainContext.default().iteration(True)
    return found


def shown_in(node):
    for child in node:
        if child is not None and child.getState().contains(pyatspi.STATE_SHOWING):
            yield child
            yield from shown_in(child) if child.getRoleName() != "combo box" else ()


def control(app, role, name):
    def find():
        return [one for one in shown_in(app)
                if re.fullmatch(role, one.getRoleName()) and re.fullmatch(name, one.name)]
    return wait_for(find, f"{role} {name}")[0]


def press(app, name):
    control(app, "(push )?button", name).queryAction().doAction(0)


@contextlib.contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def answer_poker(app, words):
    ranks = collections.Counter(re.findall(r"(\w+) of (?:spades|hearts|diamonds|clubs)", words))
    assert "pair" not in words.lower() and "house" not in words.lower(), words
    press(app, {(2, 2, 1): "Two pair", (3, 2): "Full house"}[tuple(sorted(ranks.values())[::-1])])


def answer_snail(app, words):
    row, column = map(int, re.search(r"at row (\d+), column (\d+), heading right", words).groups())
    press(app, r"\S+ +" + re.search(rf"Row {row}: ([^.]*)", words)[1].split(", ")[column + 1])


def answer_diamond(app, words):
    assert "No row is built yet" in words, words
    width = int(re.search(r"(\d+) wide", words)[1])
    for name, key, onward in (("Letter", "a", "Tab"), ("Outer gap", str(width // 2), "Tab"),
                              ("Inner gap", "n", "Return")):
        box = control(app, "combo box", name)
        wait_for(lambda: box.getState().contains(pyatspi.STATE_FOCUSED), f"focus on {name}")
        subprocess.run(["xdotool", "key", key, onward], check=True)


def ask(program, kata, text, answer):
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "XDG_CONFIG_HOME": home, "XDG_DATA_HOME": home,
                       "QT_QPA_PLATFORM": "xcb"}
        with running(program, "show", kata, text, "--step", "0", env=environment) as process:
            def own():
                return [app for app in pyatspi.Registry.getDesktop(0)
                        if app is not None and app.get_process_id() == process.pid]
            app = wait_for(own, "window")[0]
            assert control(app, "page tab", "Explore").getState().contains(pyatspi.STATE_SELECTED)
            assert not [one.description for one in shown_in(app) if "<p" in one.description]

            said.clear()
            press(app, "Ask me")
            answer(app, wait_for(lambda: [words for words in said if "?" in words], "question")[0])
            verdicts = re.compile("Right|You said")
            verdict = wait_for(lambda: next(filter(verdicts.match, said), None), "verdict")
            assert verdict.startswith("Right"), verdict
    print(f"ok {kata}")


def hear(event):
    if event.source.getRoleName() == "notification":
        said.append(event.source.name)
    elif event.type.endswith("description"):
        said.append(event.source.description)


def main():
    subprocess.run(["dbus-send", "--session", "--print-reply", "--dest=org.a11y.Bus",
                    "/org/a11y/bus", "org.freedesktop.DBus.Properties.Set",
                    "string:org.a11y.Status",
                    "string:ScreenReaderEnabled", "variant:boolean:true"], check=True)
    pyatspi.Registry.registerEventListener(
        hear, "object:state-changed:showing", "object:property-change:accessible-description")
    with running("openbox"):
        ask(sys.argv[1], "poker", "9s 4d 9h 4c 9d", answer_poker)
        ask(sys.argv[1], "snail", "[[31, 47, 59], [26, 53, 58], [97, 93, 23]]", answer_snail)
        ask(sys.argv[1], "diamond", "E", answer_diamond)


main()
