-- Read this from the inside out. Each step adds to the time that DuckDB takes to plan a lookup.
SELECT $carried _pair, _total, _is_asked, _problem, _open_to_aces,
  -- Insurance stakes half a bet, and pays two to one.
  CASE WHEN _upcard = 1 AND _is_first_play THEN (1 - 3 * _.dealer_blackjack) / 2
  END AS _insurance_loss,
  -- The stored EVs are given that the dealer has no blackjack.
  list_sort(list_where(list_transform(
    [coalesce(_settled_ev, _.stand_ev), _.hit_ev, _.double_ev, _.split_ev, -0.5],
    lambda _ev, _action: {
      '_loss': coalesce(_before_peek * _.dealer_blackjack, 0)
        * (_ev + coalesce(_stakes[_action], _.split_stake)) - _ev,
      '_action': _action
    }), _is_allowed)) AS _ranked
FROM (
  SELECT $carried _upcard, _pair, _total, _is_first_play, _settled_ev, _is_asked,
    concat(_decks, CASE WHEN _hit_soft_17 THEN '-h17' ELSE '-s17' END) AS _family,
    concat(_composition, CASE WHEN _pair > 0 AND _count < _max_hands THEN concat($split_rules) END) AS _spot,
    coalesce(_misspelling, CASE
      WHEN NOT _is_asked THEN 'A rule is missing.'
      WHEN len(_hand) < 2 THEN 'A blackjack hand has two cards or more. Try 10 6.'
      WHEN len(_cards) != len(_hand) + 1 THEN 'The dealer shows one card. Try A or 10.'
      WHEN _decks < _decks_needed THEN format(
        'A {}-deck shoe does not hold {} at once. Check the cards and the decks.', _decks, _all)
      WHEN _count > _max_hands
        THEN format('These rules allow 1 to {} hands, not {}.', _max_hands, _count)
      WHEN _said_aces AND NOT _fits_split_aces
        THEN 'A hand of split aces has an ace, and two cards unless split aces may be hit.'
      WHEN NOT _said_aces AND _count > 1 AND _composition = 'AA' THEN $only_aces_make_aces
    END) AS _problem,
    -- If the caller has not said whether aces were split, the actions that split aces would have.
    CASE WHEN _said_aces IS NULL AND _count > 1 AND _fits_split_aces AND NOT _split_aces
      THEN [1, 1 + ($aces_may_hit)::INTEGER] END AS _open_to_aces,
    CASE WHEN _settled_ev IS NULL AND _is_asked AND _misspelling IS NULL AND _total > 0
      THEN [true, $may_hit, $may_double, $may_split, $may_surrender] ELSE [true] END AS _is_allowed,
    -- The bets that a dealer's blackjack would take after each action. A split has its own.
    [(_settled_ev IS NULL)::DOUBLE, 1, 2 - _peek::DOUBLE, NULL,
      CASE _surrender WHEN 'early' THEN 0.5 ELSE 1 END] AS _stakes,
    (NOT _peek OR _is_first_play AND _surrender = 'early')::DOUBLE AS _before_peek
  FROM (
    SELECT *, _hard + 10 * (_has_an_ace AND _hard <= 11)::INTEGER AS _total,
      _count > 1 AND coalesce(_said_aces, _composition = 'AA') AS _split_aces,
      _has_an_ace AND (_two_cards OR _hit_split_aces) AS _fits_split_aces,
      _count = 1 AND _two_cards AS _is_first_play,
      CASE WHEN _hard > 21 THEN -1 WHEN _count = 1 AND _composition = 'AT' THEN _blackjack_pays
      END AS _settled_ev,
      list_max(list_transform(_cards, lambda _card: greatest(
        (len(string_split(_all, _card)) - 1) * (len(_card) - 1),
        CASE WHEN contains('TJQK', _card[1]) THEN len(regexp_extract_all(_all, '[TJQK]')) / 16
          ELSE (len(string_split(_all, _card[1])) - 1) / 4 END))) AS _decks_needed
    FROM (
      SELECT *, len(_hand) = 2 AS _two_cards, list_sum(_hand)::INTEGER AS _hard,
        _hand[1] = 1 AS _has_an_ace, CASE WHEN _hand[:1] = _hand[2:] THEN _hand[1] END AS _pair,
        list_aggr(list_transform(_hand, lambda _value: $ranks[_value]), 'string_agg', '') AS _composition,
        greatest(_said_count, 2 * _said_aces::INTEGER) AS _count,
        list_aggr(_cards, 'string_agg', ' ') AS _all,
        _cards IS NOT NULL AND list_position(_values[:-2], NULL) IS NULL AS _is_asked
      FROM (
        SELECT *, $argument_values,
          _typed[1]['_cards'] || _typed[2]['_cards'] AS _cards,
          _typed[1]['_values'] AS _hand, _typed[2]['_values'][1] AS _upcard,
          coalesce(_typed[1]['_problem'], _typed[2]['_problem'],
            list_filter(_values, lambda _value: prefix(_value, 'In SQL'))[1]) AS _misspelling
        FROM ($asked)))))
LEFT JOIN _bj_spots _ ON _.family = _family AND _.upcard = _upcard AND _.spot = _spot
