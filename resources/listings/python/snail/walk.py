Cell = tuple[int, int]
RIGHT = (0, 1)


def ahead(cell: Cell, heading: Cell) -> Cell:
    return cell[0] + heading[0], cell[1] + heading[1]


def clockwise(heading: Cell) -> Cell:
    return heading[1], -heading[0]


def walk(grid: list[list[str]]) -> list[str]:
    cells = {(row, column): value for row, values in enumerate(grid)
             for column, value in enumerate(values)}
    result: list[str] = []
    seen: set[Cell] = set()

    def is_open(cell: Cell) -> bool:
        return cell in cells and cell not in seen

    # listing: begin
    here = (0, -1)
    # @start
    heading = RIGHT
    while len(result) < len(cells):
        if not is_open(ahead(here, heading)):
            # @turn
            heading = clockwise(heading)
        here = ahead(here, heading)
        seen.add(here)
        # @take
        result.append(cells[here])
    # listing: end
    return result
