import adapter
from diamond import diamond

adapter.run(lambda case: "\n".join(diamond(case)))
