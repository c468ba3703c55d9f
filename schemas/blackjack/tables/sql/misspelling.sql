CASE
  WHEN regexp_matches(' ' || _words || ' ', $total)
    THEN concat('"', _typed, '" has a total where a card belongs. Write each card, like 10 6.')
  WHEN regexp_matches(_typed, $negative) OR NOT regexp_full_match(_words, $cards)
    THEN concat('"', _typed, '" is not cards. ', $how_to_write)
END
