WITH
  _plain AS (SELECT *, _plain_cards(_text) AS _plain FROM query_table(_table_name)),
  _parsed AS (
    SELECT *, CASE WHEN regexp_full_match(_plain, '(jk|[2-9tjqka][cdhs]){5}') THEN
      list_transform([1, 3, 5, 7, 9], lambda _at:
        (instr('$spellings', _plain[_at:_at + 1]) // 2)::TINYINT)
    END AS _cards
    FROM _plain
  ),
  _packed AS (SELECT *, _vp_bits(_cards) AS _bits, _vp_jokers(_game) AS _deck_jokers FROM _parsed),
  _keyed AS (SELECT *, $key AS _key, $suits AS _suits FROM (SELECT *, $masks FROM _packed)),
  _joined AS (
    SELECT * EXCLUDE (_bits, _deck_jokers, _suits, _suit_0, _suit_1, _suit_2, _suit_3),
      -- A card's place in the canonical hand is the number of the key's bits below its own. Its
      -- bit there is its rank in the 13 bits that its suit was sorted into. Jokers come last.
      list_transform(_cards, lambda _card, _at: CASE
        WHEN _card = 52
          THEN bit_count(_key % (1::BIGINT << 52)) + (list_position(_cards, 52) < _at)::TINYINT
        ELSE bit_count(_key % (1::BIGINT << (_card % 13 + _suits[_card // 13 + 1])))
      END) AS _positions,
      CASE
        WHEN _text IS NULL THEN 'The hand is missing.'
        WHEN _cards IS NULL THEN concat('"', _text, '" is not five cards, like "2s 3h Ts Js Qs".')
        WHEN bit_count(_bits % (1::BIGINT << 52)) + (_bits >> 52) < 5
          THEN concat('A card appears twice in "', _text, '".')
        WHEN _named IS NULL THEN 'The game is missing.'
        WHEN _deck_jokers IS NULL THEN concat(
          'The book has no game "', _named, '", or the name fits several. vp_returns lists them.',
          ' To add one of vp_schedules, run `oddsbook build --paytable NAME`.',
          ' For the hands of Ultimate X, use `oddsbook vp ultimate-x`.')
        WHEN _bits >> 52 > _deck_jokers
          THEN concat('"', _text, '" has more jokers than the deck of "', _named, '".')
      END AS _problem
    FROM _keyed
    LEFT JOIN (
      SELECT _game, _key, _dealt, _usual_hold, _mean_ev
      FROM _vp_plays _(_game, _key, _weight, _dealt, _usual_hold, _best, _mean_ev)
    ) USING (_game, _key)
    LEFT JOIN _vp_sequences _(_game, _key, _tries, _try_evs, _usual_ev, _reversible)
      USING (_game, _key)
  ),
  _tried AS (
    SELECT *, CASE WHEN _tries IS NOT NULL THEN list_position(list_transform(_tries,
      lambda _try: _try & ~_vp_in_place(_cards, _positions, 1) = 0
        OR _reversible AND _try & ~_vp_in_place(_cards, _positions, -1) = 0), true)
    END AS _choice
    FROM _joined
  )
SELECT
  * EXCLUDE (_usual_hold, _mean_ev, _usual_ev, _tries, _try_evs, _reversible, _choice),
  coalesce(_tries[_choice], _usual_hold) AS _stored_hold,
  coalesce(_try_evs[_choice], _usual_ev, _mean_ev) AS _stored_ev
FROM _tried
