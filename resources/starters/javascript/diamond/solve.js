const { run } = require("./adapter");
const { diamond } = require("./diamond");

run((input) => diamond(input).join("\n"));
