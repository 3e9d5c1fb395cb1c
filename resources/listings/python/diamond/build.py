def tip(outer: int) -> str:
    return " " * outer + "A" + " " * outer


def wall(size: int, outer: int, inner: int) -> str:
    letter = chr(ord("A") + size - 1 - outer)
    return " " * outer + letter + " " * inner + letter + " " * outer


# listing: begin
def build(size: int) -> list[str]:
    rows = []
    # @measure
    width = 2 * size - 1
    top = size - 1
    for floor in range(top, -top - 1, -1):
        outer = abs(floor)
        inner = width - 2 * (outer + 1)
        if outer == top:
            # @tip
            rows += [tip(outer)]
        else:
            # @wall
            rows += [wall(size, outer, inner)]
    # @done
    return rows
# listing: end
