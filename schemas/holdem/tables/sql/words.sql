_holdem_plain_text(_typed)
  $rewrites
  .regexp_extract_all($PIECE)
  .list_transform(lambda _piece: CASE
    WHEN nullif(regexp_extract(_piece, $PIECE, 1), '') = regexp_extract(_piece, $PIECE, 3)
      THEN list_transform(regexp_extract_all(regexp_extract(_piece, $PIECE, 2), '\S+'),
        lambda _word: _word || ':' || regexp_extract(_piece, $PIECE, 1))
    ELSE regexp_extract_all(_piece, '\S+')
  END)
  .flatten()
