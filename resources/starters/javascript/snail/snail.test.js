const assert = require("node:assert/strict");
const test = require("node:test");
const { snail } = require("./snail");

test("one cell", () => {
  assert.deepEqual(snail([[7]]), [7]);
});
