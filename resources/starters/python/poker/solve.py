import adapter
from poker import winner

adapter.run(lambda case: str(winner(case.split()[:5], case.split()[5:])))
