-- Each argument is read alone, where no column of this query can shadow one of the caller's.
SELECT _hero_text AS hero, _villain_text AS villain, _won AS wins, _tied AS ties, _lost AS losses,
  (_won + _tied / 2) / (_won + _tied + _lost) AS equity
FROM (
  SELECT _hero_text, _villain_text, _wins::DOUBLE AS _won, _ties::DOUBLE AS _tied, _losses::DOUBLE AS _lost
  FROM (
    SELECT hero::VARCHAR AS _hero_text, villain::VARCHAR AS _villain_text,
      _holdem_in_order([hero::VARCHAR, villain::VARCHAR]) AS _hands
    WHERE _holdem_is_a_deal(hero, villain))
  JOIN holdem_matchups _(_hero, _villain, _wins, _ties, _losses)
    ON _hero = _hands[1] AND _villain = _hands[2]
  UNION ALL
  -- For two plain hands, DuckDB sees as it plans that this has no row, and drops all its work.
  SELECT * FROM (
    WITH
      _asked AS (SELECT hero::VARCHAR AS _hero_text, villain::VARCHAR AS _villain_text),
      _typed AS (SELECT DISTINCT unnest([_hero_text, _villain_text]) AS _text FROM _asked),
      -- Passing through a list tells the planner that a range is small beside the matchups.
      _both AS MATERIALIZED (
        SELECT
          list({'_hero': _hand, '_hero_weight': _held}) FILTER (_text = _hero_text) AS _first,
          list({'_villain': _hand, '_villain_weight': _held}) FILTER (_text = _villain_text) AS _second
        FROM _holdem_ranges('_typed'), _asked
      ),
      _heroes AS (SELECT unnest(_first, recursive := true) FROM _both),
      _villains AS (SELECT unnest(_second, recursive := true) FROM _both),
      _sums AS (
        SELECT
          fsum(_hero_weight * _villain_weight * _wins) AS _won,
          fsum(_hero_weight * _villain_weight * _ties) AS _tied,
          fsum(_hero_weight * _villain_weight * _losses) AS _lost
        FROM holdem_matchups _(_hero, _villain, _wins, _ties, _losses)
        JOIN _heroes USING (_hero)
        JOIN _villains USING (_villain)
      )
    FROM _asked, _sums
    -- In WHERE, so that the check runs whichever columns the caller selects.
    WHERE CASE WHEN _won IS NOT NULL THEN true WHEN _hero_text || _villain_text IS NULL THEN false
    ELSE error(concat(
      'No hands of "', _hero_text, '" and "', _villain_text, '" can be dealt together: ',
      'they share a card, or have no weight.'
    )) END
  )
  WHERE NOT _holdem_is_a_deal(hero, villain)
)
