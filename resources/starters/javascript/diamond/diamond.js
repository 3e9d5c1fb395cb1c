/**
 * @param {string} letter
 * @returns {string[]}
 */
function diamond(letter) {
  return [];
}

module.exports = { diamond };
