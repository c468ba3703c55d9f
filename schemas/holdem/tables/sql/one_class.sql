list_transform(
  [_holdem_plain_text(_typed).regexp_replace('^[\s,]+|[\s,]+$|( ) +', '\1', 'g')
    .regexp_replace($spaced, $closed)
    .replace('10', 't')],
  lambda _name: CASE
    WHEN NOT regexp_full_match(_name, '$shape') THEN NULL
    -- A pair takes no s or o, and any other class needs one.
    WHEN (_name[1] = _name[2]) <> (length(_name) = 2) THEN NULL
    WHEN strpos('$ranks', upper(_name[1])) > strpos('$ranks', upper(_name[2]))
      THEN upper(_name[:2]) || _name[3:]
    ELSE upper(_name[2] || _name[1]) || _name[3:]
  END
)[1]
