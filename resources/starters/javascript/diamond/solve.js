const { diamond } = require("./diamond");

const input = require("node:fs").readFileSync(0, "utf8").trim();
console.log(diamond(input).join("\n"));
