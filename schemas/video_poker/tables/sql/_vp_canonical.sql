list_resize(list_filter(range(52), lambda _card: (_key >> _card) & 1 = 1), 5, 52)
