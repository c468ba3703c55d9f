-- A column of whole numbers that has a gap may have become one of doubles.
list_transform(_texts, lambda _text: regexp_replace(_text, '\.0\b', '', 'g'))
  .list_transform(lambda _text: [_text, _card_words(_text)])
  .list_transform(lambda _it: {
    '_cards': regexp_extract_all(upper(_it[2]).replace('10', 'T').replace('1', 'A'), $card),
    '_problem': format(CASE
      WHEN regexp_matches(_it[2], $total)
        THEN '"{}" has a total where a card belongs. Write each card, like 10 6.'
      WHEN regexp_matches(_it[1], $negative) OR NOT regexp_full_match(_it[2], $cards) THEN $not_cards
    END, _it[1])
  })
  .list_transform(lambda _it: {
    '_cards': _it['_cards'], '_problem': _it['_problem'],
    '_values': list_sort(list_transform(_it['_cards'], lambda _card:
      least(strpos($ranks, _card[1]), 10)::TINYINT))
  })
