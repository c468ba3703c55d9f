-- Takes the same steps as `parse_range`. Checks are in WHERE, to run whichever columns the caller selects.
WITH
  _asked AS (
    SELECT _text, _holdem_words(_text) AS _all FROM query_table(_table_name) WHERE _text IS NOT NULL
  ),
  _words AS (
    SELECT _text, concat('"', left(_text, 60), '"') AS _quoted, len(_all) AS _count,
      unnest(CASE WHEN len(_all) > 0 THEN _all ELSE [''] END) AS _word,
      unnest(range(len(_all))) AS _place
    FROM _asked
  ),
  _parts AS (
    SELECT *, regexp_extract(_word, '^[#?]') AS _typed_mark, split_part(_word, ':', 2) AS _share,
      regexp_full_match(_word, $FIGURE) AND NOT regexp_full_match(_word, $DIGIT_CLASS) AS _is_loose
    FROM _words
  ),
  _read AS (
    SELECT _text, _quoted, _word, _count,
      -- An exclusion counts last, wherever it stands.
      _share = '!' AS _is_exclusion, _place + _count * _is_exclusion::INTEGER AS _at,
      -- A loose figure is a label, unless it has nothing to label.
      CASE WHEN _is_loose AND _place <> arg_min(_place, _place + _count * _is_loose::INTEGER)
        FILTER (_typed_mark = '' AND _share <> '!') OVER _range THEN '#' ELSE _typed_mark END AS _mark,
      CASE _share WHEN '' THEN 1 WHEN '!' THEN 0 ELSE round_even(
        try_cast(rtrim(_share, '%') AS DOUBLE) * CASE
          WHEN suffix(_share, '%') OR max(try_cast(_share AS DOUBLE)) OVER _range > 1.0000005
          THEN 1e4 ELSE 1e6 END, 0) / 1e6
      END AS _weight
    FROM _parts WINDOW _range AS (PARTITION BY _text)
  ),
  _readings AS (
    SELECT *, split(ltrim(split_part(_word, ':', 1), '#?'), '~') AS _terms, unnest(_terms) AS _term,
      unnest(range(len(_terms))) AS _reading
    FROM _read
    WHERE CASE
      WHEN _count > $MAX_TERMS THEN error(format($TOO_MANY_TERMS, _quoted))
      WHEN _word <> '' AND NOT coalesce(regexp_full_match(_word, $WORD) AND _weight <= 1, false)
        THEN error(format($NO_WORD, concat('"', _word, '" in ', _quoted)))
      WHEN prefix(_word, '&') THEN error(format(
        CASE WHEN contains(_word, '.') THEN $DECIMAL_COMMA ELSE $WEIGHT_OR_CLASS END,
        _quoted, split_part(_word[2:], '.', 1), split_part(_word, '.', 2)))
      WHEN regexp_full_match(lower(_text), '( *\w[cdhs] +){2,}\w[cdhs] *')
        THEN error(concat(_quoted, ' is not a hand, which is two cards.'))
      ELSE true
    END
  ),
  _keyed AS (
    SELECT *,
      -- A term such as 5%-15% skips the best _skipped hands, and ends after the best _wanted.
      13.26 * coalesce(try_cast(regexp_extract(_term, $SHARE, 1) AS DOUBLE), 0) AS _skipped,
      13.26 * try_cast(regexp_extract(_term, $SHARE, 2) AS DOUBLE) AS _wanted,
      -- The table has the ends of a run with their higher rank first.
      array_to_string(list_transform(split(replace(_term, '10', 't'), '-'), lambda _end: CASE
        WHEN nullif(strpos('23456789tjqka', _end[1]), 0) < strpos('23456789tjqka', _end[2])
        THEN _end[2] || _end[1] || _end[3:] ELSE _end END), '-') AS _key
    FROM _readings
  ),
  -- A class is in the top share if it brings the count of hands nearer to what is wanted.
  _ranked AS (
    SELECT lower(_.hand) AS _class, _.combos AS _combos,
      sum(_.combos) OVER (ORDER BY _.equity DESC) - _.combos AS _above,
      CASE WHEN _above = 0 THEN 0 ELSE _above + _combos / 2 END AS _middle
    FROM holdem_starting_hands _
  ),
  _named AS (
    SELECT _text, _quoted, _count, _at, _is_exclusion, _weight, _mark, _term, _terms, _reading,
      sum(len(_hands)) OVER (PARTITION BY _text, _at, _reading) AS _width,
      CASE WHEN _mark = '' THEN _hands ELSE [_word] END AS _listed
    FROM _keyed
    LEFT JOIN _ranked ON _mark = '' AND _wanted > _middle AND _skipped <= _middle
    LEFT JOIN _holdem_terms _(_known, _hands) ON _known = coalesce(_class, _key)
    WHERE CASE WHEN _mark <> '' OR _known IS NOT NULL AND _wanted IS NULL
        OR _wanted > _skipped AND _wanted <= 1326 THEN true
      ELSE error(concat('"', _term, '" in ', _quoted, ' is not a hand or a range. ', $HOW_TO_WRITE))
    END
  ),
  -- A figure has a row of its own here, in the place of a hand.
  _weighed AS (
    SELECT _text, _quoted, _hand, _mark, any_value(_term) AS _figure,
      coalesce(arg_max(_weight, _at) FILTER (_reading = 0 AND _mark = ''), 0) AS _held,
      coalesce(arg_max(_weight, _at) FILTER (_reading > 0 OR len(_terms) = 1), 0) AS _second,
      arg_min(_weight, [(NOT _is_exclusion)::INTEGER, _width, _at]) FILTER (_reading = 0) AS _narrowest,
      arg_min(_terms, _at) FILTER (len(_terms) > 1) AS _doubtful,
      bool_and(_at = _count - 2) AS _is_only_in_last
    FROM (SELECT *, unnest(_listed) AS _hand FROM _named)
    GROUP BY _text, _quoted, _hand, _mark
  ),
  _sized AS (
    SELECT *, sum(_held) OVER _range AS _size, count(*) FILTER (_held > 0) OVER _range AS _counted,
      count(*) FILTER (_held > 0 AND NOT _is_only_in_last) OVER _range AS _before_last,
      CASE WHEN suffix(_figure, '%') THEN 13.26 ELSE 1 END AS _unit,
      _unit * nullif(try_cast(rtrim(_figure, '%') AS DOUBLE), 0) AS _stated,
      _unit * 0.5 / 10 ** len(split_part(rtrim(_figure, '%'), '.', 2)) + 1e-9 AS _margin
    FROM _weighed WINDOW _range AS (PARTITION BY _text)
  )
SELECT _text, _hand, _held
FROM _sized
WHERE CASE
  WHEN _mark = '#' AND NOT coalesce(least(abs(_size - _stated), abs(_counted - _stated)) <= _margin, false)
    THEN error(format($NOT_THE_SIZE, _quoted, _figure, round(_size, 2), _size / 13.26))
  WHEN _mark = '?' AND abs(CASE WHEN _unit = 1 THEN _before_last ELSE _counted END - _stated) <= _margin
    THEN error(format($ALSO_THE_SIZE, _quoted, _figure))
  WHEN _mark <> '' THEN false
  WHEN _held <> _second THEN error(format($TWO_READINGS, _quoted,
    translate(upper(_doubtful[1]), 'SOX', 'sox'),
    translate(upper(array_to_string(_doubtful[2:], ', ')), 'SOX', 'sox')))
  WHEN _held <> _narrowest THEN error(format($TWO_WEIGHTS, _quoted, _hand))
  ELSE _held > 0
END
