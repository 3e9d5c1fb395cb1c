def winner(black: list[str], white: list[str]) -> str:
    return "Tie"
