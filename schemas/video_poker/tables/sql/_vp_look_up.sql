WITH
  _asked AS MATERIALIZED (SELECT *, _plain_cards(_text) AS _plain FROM query_table(_table_name)),
  _machines AS MATERIALIZED (
    SELECT _named, _bet, _vp_coins(_bet) AS _coins, _game, _jokers, _answers_file
    FROM (SELECT DISTINCT _named, _bet FROM _asked) LEFT JOIN _vp_names ON _name = _vp_name_key(_named)
  ),
  _parsed AS (
    SELECT *, CASE WHEN regexp_full_match(_plain, '(jk|[2-9tjqka][cdhs]){5}') THEN
      list_transform([1, 3, 5, 7, 9], lambda _at: (instr('$spellings', _plain[_at:_at + 1]) // 2)::TINYINT)
    END AS _cards
    FROM _asked LEFT JOIN _machines USING (_named, _bet)
  ),
  _placed AS (SELECT *, $places, $bits AS _bits FROM (SELECT *, $each_card FROM _parsed)),
  _formed AS MATERIALIZED (
    SELECT COLUMNS(lambda _column: NOT regexp_matches(_column, '^_(card|place)_[0-9]')),
      [$all_places]::TINYINT[] AS _positions,
      ($ranks)::INTEGER AS _ranks, list_position($patterns, $pattern) - 1 AS _pattern,
      CASE
        WHEN _text IS NULL THEN 'The hand is missing.'
        WHEN _named IS NULL THEN 'The game is missing.'
        WHEN _bet IS NULL THEN 'The bet is missing. It is 1 to 5 coins.'
        WHEN _cards IS NULL THEN format($not_five_cards, _text)
        WHEN bit_count(_bits % (1::BIGINT << 52)) + (_bits >> 52) < 5 THEN format($twice, _text)
        WHEN _game IS NULL THEN format($no_such_game, _text, _named)
        WHEN _bits >> 52 > _jokers THEN format($too_many_jokers, _text, _named)
        WHEN _coins IS NULL THEN format($no_bet, _text, _named, _bet)
      END AS _problem
    FROM _placed
  )
SELECT _formed.*, _.hold AS _hold, _.ev AS _ev, _.dealt AS _dealt
FROM _formed JOIN _vp_answers _ ON _._file = _answers_file AND _.ranks = _ranks
WHERE _problem IS NULL AND (_.patterns >> _pattern) & (_.bets >> _coins) & 1 = 1
  AND CASE WHEN _.orders IS NULL THEN true
    ELSE contains(_.orders, list_grade_up(_positions)::VARCHAR) END
UNION ALL
SELECT *, NULL, NULL, NULL FROM _formed WHERE _problem IS NOT NULL
