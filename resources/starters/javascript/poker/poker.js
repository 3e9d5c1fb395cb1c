/**
 * @param {string[]} black
 * @param {string[]} white
 * @returns {"Black" | "White" | "Tie"}
 */
function winner(black, white) {
  return "Tie";
}

module.exports = { winner };
