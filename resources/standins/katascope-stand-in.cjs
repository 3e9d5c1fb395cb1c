// Asks Katascope for the answers of the kata's function.
const { randomUUID } = require("node:crypto");
const fs = require("node:fs");

/** @param {string} input */
function ask(input) {
  const path = `${process.env.KATASCOPE_ASK}/${randomUUID()}`;
  Error.stackTraceLimit = 50;
  const who = new Error().stack?.match(/[^/\s(]+:\d+(?=:\d+)/g) ?? [];
  fs.writeFileSync(path, `${who.join(" ")}\n${input}`);
  fs.renameSync(path, `${path}.ask`);
  while (!fs.existsSync(`${path}.reply`)) {
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 0.5);
  }
  return fs.readFileSync(`${path}.reply`, "utf8").split("\n").slice(0, -1);
}

/** @param {string[]} lines */
function numbers(lines) {
  return (lines.join(" ").match(/\S+/g) ?? []).map(Number);
}

/**
 * @param {(...given: unknown[]) => unknown} own
 * @param {(...given: unknown[]) => string} inputOf
 * @param {(lines: string[]) => unknown} answerOf
 * @returns {(...given: unknown[]) => unknown}
 */
function standingIn(own, inputOf, answerOf) {
  return (...given) => {
    const [kind, ...lines] = ask(inputOf(...given));
    if (kind === "crash") throw new Error("This wrong solution crashes here.");
    return kind === "own" ? own(...given) : answerOf(lines);
  };
}

module.exports = { numbers, standingIn };
