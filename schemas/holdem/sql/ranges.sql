WITH
  _asked AS (SELECT _text, _holdem_tokens(_text) AS _all FROM query_table(_table_name)),
  _tokens AS (
    SELECT _text, _all, unnest(CASE WHEN len(_all) > 0 THEN _all ELSE [''] END) AS _token,
      unnest(range(1, len(_all) + 1)) AS _at
    FROM _asked WHERE _text IS NOT NULL
  ),
  _words AS (
    SELECT _text, _all, _token, _at, split_part(_token, ':', 1) AS _word,
      -- The bracket that is open at this token, if any.
      nullif(regexp_extract(array_to_string(_all[1:_at - 1], ' '), '\[([^/\]]*)\][^\[]*$', 1), '')
        AS _open,
      regexp_matches(array_to_string(_all, ' '), '\[[^/][^\[]*$') AS _unclosed
    FROM _tokens
  ),
  _stated AS (
    SELECT *, CASE
      WHEN _token LIKE '[%' THEN trim(_token, '[/]')
      WHEN _token NOT LIKE '%:%' THEN coalesce(_open, '1')
      WHEN _open IS NULL THEN _token[len(_word) + 2:]
    END AS _share
    FROM _words
  ),
  _weighted AS (
    SELECT *, _holdem_weight(_share) AS _weight, _word LIKE '#%' AS _is_label,
      -- In hands: what a term such as 15% asks for, or the size that a label gives.
      _holdem_weight(regexp_replace(_word, '^(top)?([0-9.]+%?-)?', ''))
        * CASE WHEN suffix(_word, '%') THEN 1326 WHEN _is_label THEN 1 END AS _wanted,
      -- And those that a term such as 5%-15% leaves out.
      coalesce(13.26 * try_cast(regexp_extract(_word, '^(?:top)?([0-9.]+)%?-', 1) AS DOUBLE), 0)
        AS _skipped
    FROM _stated
  ),
  _checked AS (
    -- An exclusion counts last, wherever it stands.
    SELECT _text, _at + len(_all) * (_share = '!')::INTEGER AS _at, _word, _share, _is_label,
      round_even(_weight * 1e6, 0) / 1e6 AS _weight, _wanted, _skipped
    FROM _weighted
    -- In WHERE, so that the checks run whichever columns the caller selects.
    WHERE CASE
      WHEN _token NOT LIKE '[%' AND NOT coalesce(_wanted BETWEEN _skipped + 1e-9 AND 1326, false)
        AND NOT list_contains((SELECT list(_.term) FROM _holdem_terms _), replace(_word, '10', 't'))
        THEN error(concat('"', _token, '" in "', _text, '" is not a hand or a ',
          'range. Write hands like AhKh, AKs, AK, QQ+, A5s-A2s, Ax, 15% or random.'))
      WHEN regexp_full_match(lower(_text), '(\s*\w[cdhs]\s+){2,}\w[cdhs]\s*')
        THEN error(concat('"', _text, '" is not a hand, which is two cards.'))
      WHEN NOT coalesce(_weight <= 1, false) OR _unclosed
        OR _token LIKE '[/%' AND _weight IS DISTINCT FROM _holdem_weight(_open)
        OR regexp_matches(_token, '^\[[^/]') AND _open IS NOT NULL
        THEN error(concat('A weight in "', _text, '" is wrong. Write AKs:0.5 or [50]AKs[/50].'))
      ELSE _token NOT LIKE '[%'
    END
  ),
  -- A class is in the top share if it brings the count of hands nearer to what is wanted.
  _ranked AS (
    SELECT lower(_.hand) AS _class, _.combos AS _combos,
      sum(_.combos) OVER (ORDER BY _.equity DESC) - _.combos AS _above,
      CASE WHEN _above = 0 THEN 0 ELSE _above + _combos / 2 END AS _middle
    FROM holdem_starting_hands _
  ),
  _named AS (
    SELECT * EXCLUDE (_hands), unnest(CASE WHEN _is_label THEN [''] ELSE _hands END) AS _hand
    FROM (
      SELECT _checked.*, coalesce(_class, replace(_word, '10', 't')) AS _term
      FROM _checked LEFT JOIN _ranked ON NOT _is_label AND _wanted > _middle AND _skipped <= _middle
    ) LEFT JOIN _holdem_terms _(_term, _hands) USING (_term)
  ),
  -- The range's size, counted and weighed: without its shares such as 15%, and then with them.
  _sizes AS (
    SELECT _text, [count(*) FILTER (_other > 0), sum(_other)] AS _others,
      _others || [count(*) FILTER (_any > 0), sum(_any)] AS _whole
    FROM (
      SELECT _text, arg_max(_sure, _at) FILTER (_wanted IS NULL) AS _other,
        arg_max(_sure, _at) AS _any
      FROM (SELECT *, CASE WHEN _share LIKE '~%' THEN 1 ELSE _weight END AS _sure FROM _named)
      WHERE NOT _is_label GROUP BY _text, _hand)
    GROUP BY _text
  ),
  _read AS (
    SELECT *,
      _holdem_is_size(_wanted, CASE WHEN _is_label THEN _whole ELSE _others END,
        CASE WHEN suffix(_word, '%') THEN 13.26 ELSE 1 END * $label_margin) IS TRUE
        AS _word_is_size,
      _share LIKE '~%' AND suffix(_share, '%')
        AND _holdem_is_size(1326 * _weight, _whole, 13.26 * $label_margin) AS _share_is_size
    FROM _named LEFT JOIN _sizes USING (_text)
  )
SELECT _text, _hand, arg_max(CASE WHEN _share_is_size THEN 1 ELSE _weight END, _at) AS _held
FROM _read
WHERE CASE
  WHEN _is_label AND NOT _word_is_size THEN error(concat('In "', _text, '", ', _word[2:],
    ' is not the size of the range, nor a weight in it. Write a weight as AKs:50%.'))
  ELSE NOT (_word_is_size AND (_is_label OR _share = '1' AND regexp_full_match(_word, '[0-9.]+%')))
END
GROUP BY _text, _hand
HAVING _held > 0
