const { run } = require("./adapter");
const { winner } = require("./poker");

run((input) => {
  const cards = input.split(" ");
  return winner(cards.slice(0, 5), cards.slice(5));
});
