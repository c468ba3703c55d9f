SELECT
  _flop AS flop, _hand AS hand, 1 AS flops, _.wins, _.ties, $deals - _.wins - _.ties AS losses,
  (_.wins + _.ties / 2) / $deals AS equity,
  _flop = _canonical_flop AS is_canonical, _high_card AS high_card, _suit_texture AS suits,
  _rank_texture AS pairing, _allows_a_straight AS straight_possible
FROM _holdem_flop_counts _
JOIN _holdem_real_flops _real ON _canonical_flop = _.flop_name
JOIN _holdem_renamed_hands _renamed ON _renamed._suits = _real._suits AND _canonical_hand = _.hand_name
