-- One lookup costs what DuckDB takes to plan it, so this finds a form by few calls on text. That is
-- slower for each row than the arithmetic of _vp_look_up, which a whole table takes.
SELECT translate(coalesce(list_aggr(list_filter(_cards, lambda _card, _at:
  (2 * _.hold >> list_position(_by_place, _at)) & 1 = 1), 'string_agg', ' '), ''), 'ABCDEFY', 'TJQKAJk'
) AS hold, _.ev
FROM (
  SELECT _cards, _coins, _by_place,
    try_cast('0x' || translate(_sorted, 'cdhsY', '') AS INTEGER) AS _ranks,
    -- A letter is translated as at its first place, so each suit becomes its first card's place.
    instr('$patterns', translate(_sorted, _sorted, '_0_1_2_3_4')) // 11 AS _pattern,
    -- The file is a key of the join, so an error is raised whichever columns are selected.
    coalesce(error(format(CASE
      WHEN len(_cards) <> 5 OR strlen(_sorted) <> 10 THEN $not_five_cards
      WHEN list_filter(_cards, lambda _card: _card <> 'FY' AND contains(_sorted, _card || _card))[1] <> ''
        THEN $twice
      WHEN _jokers IS NULL THEN $no_such_game
      WHEN _sorted[10 - 2 * _jokers] = 'Y' THEN $too_many_jokers
      WHEN _coins IS NULL THEN $no_bet
    END, hand::VARCHAR, game::VARCHAR, coins::VARCHAR)), _answers_file) AS _answers_file
  FROM (
    SELECT *, list_aggr(list_sort(_cards), 'string_agg', '') AS _sorted,
      list_grade_up(_cards) AS _by_place
    FROM (
      -- A card is its digit of the form and its suit, so Ah Tc Jk is [Eh, Ac, FY].
      SELECT list_transform([lower(hand::VARCHAR)], lambda _lower: regexp_extract_all(
        ($plain_letters)
          .replace('10', 't').replace('joker', 'jk').replace('jk', 'FY').translate('tjqka', 'ABCDE'),
        $card_or_stray_letter))[1] AS _cards,
        $coins AS _coins))
  LEFT JOIN (FROM _vp_names WHERE _name = $name_key
  ) ON true)
JOIN _vp_answers _ ON _._file = _answers_file AND _.ranks = _ranks
WHERE (_.patterns >> _pattern) & (_.bets >> _coins) & 1 = 1
  AND coalesce(contains(_.orders, _by_place::VARCHAR), true)
