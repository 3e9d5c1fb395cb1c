const { run } = require("./adapter");
const { snail } = require("./snail");

run((input) => snail(JSON.parse(input)).join(" "));
