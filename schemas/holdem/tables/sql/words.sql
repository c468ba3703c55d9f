-- DuckDB would compile constant patterns as it plans each query, even one that has no range.
list_transform([$plain_symbols], lambda _plain: CASE
  WHEN regexp_full_match(_plain, '([2-9tjqka][cdhs]){2}|[2-9tjqka]{2}[so]?') THEN _plain
  ELSE list_reduce($patterns, lambda _so_far, _pattern, _step:
    regexp_replace(_so_far, _pattern, $replacements[_step], 'g'), _plain)
END)[1]
  .regexp_extract_all($PIECE)
  .list_transform(lambda _piece: CASE
    WHEN nullif(regexp_extract(_piece, $PIECE, 1), '') = regexp_extract(_piece, $PIECE, 3)
      THEN list_transform(regexp_extract_all(regexp_extract(_piece, $PIECE, 2), '\S+'),
        lambda _word: _word || ':' || regexp_extract(_piece, $PIECE, 1))
    ELSE regexp_extract_all(_piece, '\S+')
  END)
  .flatten()
