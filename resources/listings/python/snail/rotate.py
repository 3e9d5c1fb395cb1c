def turned_left(rows: list[list[str]]) -> list[list[str]]:
    return [list(column) for column in zip(*rows)][::-1]


def rotate(grid: list[list[str]]) -> list[str]:
    result = []
    # listing: begin
    # @start
    rows = list(grid)
    while rows:
        for value in rows.pop(0):
            # @take
            result.append(value)
        # @turn
        rows = turned_left(rows)
    # listing: end
    return result
