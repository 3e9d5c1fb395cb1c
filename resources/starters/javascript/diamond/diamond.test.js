const assert = require("node:assert/strict");
const test = require("node:test");
const { diamond } = require("./diamond");

test("A stands alone", () => {
  assert.deepEqual(diamond("A"), ["A"]);
});
