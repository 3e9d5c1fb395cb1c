def inside(n, r, c):
    return 0 <= r < n and 0 <= c < n


def snail(grid):
    out = []
    n = len(grid[0])
    r, c, dr, dc = 0, 0, 0, 1
    seen = set()
    while len(out) < n * n:
        out.append(grid[r][c])
        seen.add((r, c))
        if not inside(n, r + dr, c + dc) or (r + dr, c + dc) in seen:
            dr, dc = dc, -dr
        r, c = r + dr, c + dc
    return out
