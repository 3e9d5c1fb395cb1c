const assert = require("node:assert/strict");
const test = require("node:test");
const { winner } = require("./poker");

test("higher card wins", () => {
  const black = "2H 3D 5S 9C KD".split(" ");
  const white = "2C 3H 4S 8C AH".split(" ");
  assert.equal(winner(black, white), "White");
});
