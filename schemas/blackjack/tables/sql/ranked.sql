-- The arguments are read here alone, where no column can capture a caller's `cards` or `decks`.
WITH _asked AS (
  -- A column of whole numbers that has a gap may have become one of doubles.
  SELECT regexp_replace(cards::VARCHAR, '\.0\b', '', 'g') AS _hand_text,
    regexp_replace(dealer::VARCHAR, '\.0$', '') AS _dealer_text,
    hands::VARCHAR AS _count_text, split_aces::VARCHAR AS _aces_text,
    _bj_family(decks, hit_soft_17) AS _family,
    $rule_texts
), _parsed AS (
  SELECT *, _card_words(_hand_text) AS _hand_words, _card_words(_dealer_text) AS _dealer_words,
    try_cast(trim(_aces_text) AS BOOLEAN) AS _said_aces,
    list_position([1, 2, 3, 4], try_cast(_count_text AS DOUBLE)) AS _said_count,
    CASE WHEN _said_aces AND _said_count = 1 THEN 2 ELSE _said_count END AS _count,
    $rule_values
  FROM _asked
), _dealt AS (
  SELECT *, _bj_cards(_hand_words) AS _spellings, _bj_cards(_dealer_words) AS _upcards,
    list_position([$are_missing], true) AS _bad_rule
  FROM _parsed
), _valued AS (
  SELECT *, list_sort(list_transform(_spellings, lambda _card: _bj_value(_card))) AS _hand
  FROM _dealt
), _counted AS (
  SELECT *, _bj_value(_upcards[1])::TINYINT AS _upcard,
    len(_hand) = 2 AS _two_cards,
    _count = 1 AS _unsplit,
    _count > 1 AND coalesce(_said_aces, _hand = [1, 1]) AS _split_aces,
    _hand[1] = 1 AND (_two_cards OR _hit_split_aces) AS _fits_split_aces,
    list_sum(_hand) AS _hard,
    CASE WHEN _hand[1] = 1 AND _hard <= 11 THEN _hard + 10 ELSE _hard END AS _total,
    array_to_string(list_transform(_hand, lambda _value: $letters[_value]), '') AS _composition,
    CASE WHEN _two_cards AND _hand[1] = _hand[2] THEN _hand[1] END AS _pair,
    _unsplit AND _two_cards AND _total = 21 AS _natural,
    list_count([_hand_text, _dealer_text, _count_text, $texts]) = $arguments AS _is_asked,
    _max_hands - _count + 1 AS _hands_left,
    coalesce(
      CASE WHEN _hand_text || _dealer_text IS NULL THEN 'A card is missing.' END,
      _bj_misspelling(_hand_text, _hand_words),
      _bj_misspelling(_dealer_text, _dealer_words),
      $refusals[_bad_rule] || coalesce([$texts][_bad_rule], 'NULL') || '.',
      _bj_misdeal(_spellings, _upcards, _decks),
      CASE
        WHEN NOT coalesce(_count <= _max_hands, false) THEN concat('These rules allow 1 to ',
          _max_hands, ' hands, not ', coalesce(_count::VARCHAR, _count_text), '.')
        WHEN _aces_text IS NOT NULL AND _said_aces IS NULL
          THEN concat('split_aces is true or false, not "', _aces_text, '".')
        WHEN _said_aces AND NOT _fits_split_aces
          THEN 'A hand of split aces has an ace, and two cards unless split aces may be hit.'
        WHEN NOT _said_aces AND _count > 1 AND _hand = [1, 1] THEN $only_aces_make_aces
      END
    ) AS _problem
  FROM _valued
), _priced AS (
  -- Each allowed action's EV if the dealer has no blackjack, and the bets that one would take.
  SELECT _problem, _family, _is_asked, _pair, $parsed_rules,
    -- If the caller has not said whether aces were split, the actions that split aces would have.
    CASE WHEN _said_aces IS NULL AND _count > 1 AND _fits_split_aces AND NOT _split_aces
      THEN ['stand', CASE WHEN $aces_may_hit THEN 'hit' END] END AS _open_to_aces,
    -- Insurance stakes half a bet, and pays two to one.
    CASE WHEN _upcard = 1 AND _unsplit AND _two_cards THEN (1 - 3 * dealer_blackjack) / 2
    END AS _insurance_loss,
    CASE
      WHEN _total > 21 THEN [('stand', -1, 1)]
      WHEN _natural THEN [('stand', _blackjack_pays, 0)]
      ELSE [
        ('stand', stand_ev, 1),
        ('hit', CASE WHEN $may_hit THEN hit_ev END, 1),
        ('double', CASE WHEN $may_double THEN double_ev END, CASE WHEN _peek THEN 1 ELSE 2 END),
        ('split', CASE WHEN $may_split THEN split_ev END, split_stake),
        ('surrender', CASE WHEN $may_surrender THEN -0.5 END,
          CASE _surrender WHEN 'early' THEN 0.5 ELSE 1 END)
      ]
    END::STRUCT(_action VARCHAR, _ev DOUBLE, _stake DOUBLE)[] AS _action_values,
    _peek AND NOT (_unsplit AND _two_cards AND _surrender = 'early') AS _after_peek,
    CASE WHEN _after_peek THEN 0 ELSE coalesce(dealer_blackjack, 0) END AS _risk
  FROM _counted
  LEFT JOIN _bj_hands AS _hands
    ON _hands.family = _family AND _hands.upcard = _upcard AND _hands.composition = _composition
  LEFT JOIN _bj_splits AS _splits
    ON _splits.family = _family
    AND _splits.upcard = _upcard AND _splits.pair = _pair AND _splits.max_hands = _hands_left
    AND $same_split_rules
)
SELECT _problem, _is_asked, _pair, _open_to_aces, $parsed_rules,
  CASE WHEN _problem IS NULL THEN list_sort(list_transform(
    list_filter(_action_values, lambda _it: _it._ev IS NOT NULL),
    lambda _it, _order: {
      '_loss': _risk * (_it._ev + _it._stake) - _it._ev, '_order': _order, '_action': _it._action
    })) END AS _ranked,
  CASE WHEN _insurance_loss IS NOT NULL THEN list_sort([
    {'_loss': 0, '_order': 1, '_action': 'noinsurance'},
    {'_loss': _insurance_loss, '_order': 2, '_action': 'insurance'}
  ]) END AS _insurance
FROM _priced
-- Always true. With constant rules, it lets DuckDB skip the other families' files.
WHERE _family = _bj_family(decks, hit_soft_17)
