def diamond(letter: str) -> list[str]:
    return []
