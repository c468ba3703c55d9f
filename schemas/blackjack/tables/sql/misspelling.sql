CASE
  WHEN regexp_matches(' ' || _words || ' ', ' (1[1-9]|2[01]) ')
    THEN concat('"', _typed, '" has a total where a card belongs. Write each card, like 10 6.')
  WHEN regexp_matches(_typed, '(^|[\s,\[])[-−]\d')
    OR NOT regexp_full_match(_words, '((10|[1-9atjqk])[cdhs]?| )*')
    THEN concat('"', _typed, '" is not cards. Write each as A or 1, 2 to 10, T, J, Q or K.')
END
