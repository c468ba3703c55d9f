SELECT _game, _coins, _forms.key AS _key, _forms.hand AS _hand, _forms.places AS _places,
  _vp_deals(_forms.suitings, _forms.key, _jokers) AS _weight,
  _.hold AS _hold, _.ties AS _ties, coalesce(_.mean_ev, _.ev) AS _ev
FROM _vp_bets
JOIN _vp_answers _ ON _._file = _answers_file
JOIN _vp_forms _forms ON _forms.ranks = _.ranks
WHERE _forms.hand IS NOT NULL AND _.ties IS NOT NULL
  AND (_.bets >> _coins) & 1 = 1 AND (_.patterns >> _forms.pattern) & 1 = 1
