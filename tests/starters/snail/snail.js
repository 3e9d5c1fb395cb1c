function snail(grid) {
  const out = [];
  while (grid.length) {
    out.push(...grid.shift());
    for (const row of grid) out.push(row.pop());
    grid.reverse().forEach((row) => row.reverse());
  }
  return out;
}
module.exports = { snail };
