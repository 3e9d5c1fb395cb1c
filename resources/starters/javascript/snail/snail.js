/**
 * @param {number[][]} grid
 * @returns {number[]}
 */
function snail(grid) {
  return [];
}

module.exports = { snail };
