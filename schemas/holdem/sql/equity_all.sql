WITH
  _asked AS MATERIALIZED (
    SELECT _log AS _own, row_number() OVER () AS _row,
      _log.hero::VARCHAR AS _hero_text, _log.villain::VARCHAR AS _villain_text
    FROM query_table(table_name) _log
  ),
  -- A log has few spellings, so each is read once. AK stands for both AKs and AKo.
  _players AS MATERIALIZED (
    SELECT _text, holdem_hand(_text) AS _hand,
      coalesce(holdem_class(_text), _holdem_one_class(_text || 's')[:2]) AS _class
    FROM (SELECT _hero_text AS _text FROM _asked UNION SELECT _villain_text FROM _asked)
  ),
  -- Suits are alike, so a hand has the odds of its class against any other class.
  _classes AS (
    SELECT _hero_class, _villain_class,
      (sum(_.wins) + sum(_.ties) / 2) / sum(_.wins + _.ties + _.losses) AS _class_equity
    FROM holdem_classes _,
      unnest(list_distinct([_.hero, _.hero[:2]])) _heroes(_hero_class),
      unnest(list_distinct([_.villain, _.villain[:2]])) _villains(_villain_class)
    GROUP BY _hero_class, _villain_class
  )
-- Joined texts are NULL if either is.
SELECT
  _own.*,
  CASE WHEN _hero || _villain IS NULL THEN _class_equity ELSE _.equity END AS equity,
  CASE
    WHEN _hero_text || _villain_text IS NULL THEN 'A hand is missing.'
    WHEN _hero_class || _villain_class IS NULL THEN concat(
      '"', CASE WHEN _hero_class IS NULL THEN _hero_text ELSE _villain_text END,
      '" is not a hand or a class, like AhKh, AKs or QQ.')
    WHEN _hero || _villain IS NOT NULL AND _.equity IS NULL
      THEN concat(_hero, ' and ', _villain, ' share a card.')
  END AS problem
FROM _asked
LEFT JOIN _players _heroes(_hero_text, _hero, _hero_class) USING (_hero_text)
LEFT JOIN _players _villains(_villain_text, _villain, _villain_class) USING (_villain_text)
LEFT JOIN _classes USING (_hero_class, _villain_class)
LEFT JOIN holdem_matchups _ ON _.hero = _hero AND _.villain = _villain
ORDER BY _row
