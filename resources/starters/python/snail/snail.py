def snail(grid: list[list[int]]) -> list[int]:
    return []
