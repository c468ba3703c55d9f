list_transform([_holdem_cards(hand)], lambda _two: CASE
  WHEN len(_two) <> 2 OR _two[1] = _two[2] THEN NULL
  WHEN translate(_two[1], 'AKQJT98765432shdc', 'abcdefghijklm1234')
    < translate(_two[2], 'AKQJT98765432shdc', 'abcdefghijklm1234') THEN _two[1] || _two[2]
  ELSE _two[2] || _two[1]
END)[1]
