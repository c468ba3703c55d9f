WITH
  -- A log has few settings, which are all that its rows say besides their cards.
  _log AS MATERIALIZED (
    SELECT _own, _row, _log_cards, _log_dealer,
      concat(CASE WHEN coalesce($counts) IS NOT NULL THEN 'count' END, $packed_cells) AS _setting
    FROM ($rows)
  ),
  _cells AS (
    SELECT *,
      $named_table AS _table,
      try_cast(_log_split AS BOOLEAN) AS _said_split,
      coalesce(_log_hands, CASE WHEN _said_split THEN '2' ELSE '1' END) AS _hands_text
    FROM (
      SELECT _setting, prefix(_setting, 'count') AS _has_a_count, $unpacked_cells
      FROM (SELECT DISTINCT _setting FROM _log)
    ), (SELECT $arguments)
  ),
  _ruled AS (
    SELECT *,
      $rules_in_force,
      _bj_arguments([$usual_rules]) AS _usual_rules
    FROM _cells
  ),
  _valued AS (SELECT *, _bj_arguments([$rules, _hands_text, _log_split_aces]) AS _values FROM _ruled),
  _settings AS MATERIALIZED (
    SELECT $of_the_action _setting, _values, _said_split AND _log_hands IS NULL AS _lacks_hands,
      _said_split != (try_cast(_hands_text AS DOUBLE) > 1) AS _split_against_hands,
      CASE
        WHEN _has_a_count THEN $no_counts
        WHEN _log_seen IS NOT NULL THEN $no_cards_seen
        WHEN _log_table IS NOT NULL AND _table IS NULL
          THEN concat('"', _log_table, '" is not a named table. ', $table_names)
        WHEN _log_split IS NOT NULL AND _said_split IS NULL
          THEN concat('split is yes or no, not "', _log_split, '".')
      END AS _unreadable,
      CASE
        $contradictions
        $idle_arguments
      END AS _contradiction
    -- A bit for each rule whose argument is neither the default nor the rule of any row.
    FROM (SELECT *, bit_and($overruled_arguments) OVER () AS _idle_arguments FROM _valued)
  ),
  _questions AS MATERIALIZED (SELECT DISTINCT _log_cards, _log_dealer, _setting FROM _log),
  _spellings AS MATERIALIZED (
    SELECT _text, _bj_typed_cards([_text])[1] AS _read
    FROM (SELECT _log_cards AS _text FROM _questions UNION SELECT _log_dealer FROM _questions)
  ),
  _hands AS (
    SELECT * EXCLUDE (_problem), coalesce(
      _unreadable,
      CASE WHEN _log_cards || _log_dealer IS NULL THEN 'A card is missing.' END,
      _problem,
      _contradiction,
      CASE WHEN _total > 21
        THEN concat('"', _log_cards, '" is bust at ', _total, ', and has no play.') END,
      CASE WHEN _lacks_hands AND _pair IS NOT NULL THEN $how_many_hands END
    ) AS _problem
    FROM ($ranked) LEFT JOIN _settings USING (_setting)
  ),
  _answers AS MATERIALIZED ($answers)
SELECT _own.*, _answers.* EXCLUDE (_log_cards, _log_dealer, _setting)
FROM _log LEFT JOIN _answers ON _log._setting = _answers._setting
  AND _log._log_cards IS NOT DISTINCT FROM _answers._log_cards
  AND _log._log_dealer IS NOT DISTINCT FROM _answers._log_dealer
ORDER BY _row
