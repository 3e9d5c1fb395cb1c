// Connects the kata's function to Katascope's score. Your own prints stay out of the answers.
const readline = require("node:readline");

const write = process.stdout.write.bind(process.stdout);
process.stdout.write = process.stderr.write.bind(process.stderr);

/**
 * @param {(input: string) => string} answer
 * @param {string} input
 * @returns {string}
 */
function serve(answer, input) {
  try {
    return `#katascope answer\n${answer(input)}\n#katascope end`;
  } catch (error) {
    const place = error instanceof Error ? (error.stack?.match(/^ +at .*/m)?.[0] ?? "") : "";
    return `#katascope crash\n${error}\n${place.trim()}\n#katascope end`;
  }
}

/** @param {(input: string) => string} answer */
function run(answer) {
  const serves = process.argv.includes("--serve");
  if (serves) {
    write("#katascope ready\n");
  }
  readline.createInterface({ input: process.stdin }).on("line", (input) => {
    write(`${serves ? serve(answer, input) : answer(input)}\n`);
  });
}

module.exports = { run };
