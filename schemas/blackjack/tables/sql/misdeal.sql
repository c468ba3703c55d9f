CASE
  WHEN len(_hand) < 2 THEN 'A blackjack hand has two cards or more. Try 10 6.'
  WHEN len(_upcards) != 1 THEN 'The dealer shows one card. Try A or 10.'
  WHEN list_bool_or(list_transform(_hand || _upcards, lambda _card:
      len(list_filter(_hand || _upcards, lambda _other: _bj_value(_other) = _bj_value(_card)))
        > _decks * CASE _bj_value(_card) WHEN 10 THEN 16 ELSE 4 END
      OR len(_card) > 1
        AND len(list_filter(_hand || _upcards, lambda _other: _other = _card)) > _decks))
    THEN concat('A ', _decks, '-deck shoe does not hold ', array_to_string(_hand, ' '),
      ' against ', _upcards[1], '. Check the cards and the decks.')
END
