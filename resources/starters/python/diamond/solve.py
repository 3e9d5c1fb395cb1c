from diamond import diamond

print("\n".join(diamond(input())))
