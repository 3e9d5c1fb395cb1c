const { winner } = require("./poker");

const input = require("node:fs").readFileSync(0, "utf8").trim();
for (const line of input.split("\n")) {
  const cards = line.split(" ");
  console.log(winner(cards.slice(0, 5), cards.slice(5)));
}
