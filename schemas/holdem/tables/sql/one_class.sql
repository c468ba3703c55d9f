list_transform(
  [upper(_typed::VARCHAR).regexp_replace('[\s\pZ\p{Cf}]', '', 'g').replace('10', 'T')],
  lambda _name: CASE
    WHEN NOT regexp_full_match(_name, '[2-9TJQKA]{2}[SO]?') THEN NULL
    -- A pair takes no s or o, and any other class needs one.
    WHEN (_name[1] = _name[2]) <> (length(_name) = 2) THEN NULL
    WHEN strpos('AKQJT98765432', _name[1]) < strpos('AKQJT98765432', _name[2])
      THEN _name[1] || _name[2] || lower(_name[3:])
    ELSE _name[2] || _name[1] || lower(_name[3:])
  END
)[1]
