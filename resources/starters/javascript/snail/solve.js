const { snail } = require("./snail");

const input = require("node:fs").readFileSync(0, "utf8").trim();
console.log(snail(JSON.parse(input)).join(" "));
