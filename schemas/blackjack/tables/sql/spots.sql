SELECT _.* EXCLUDE (composition), _.composition AS spot, NULL AS split_ev, NULL AS split_stake
FROM _bj_hands _
UNION ALL
SELECT _.* EXCLUDE (composition), concat(_.composition, $split_rules), _splits.split_ev, _splits.split_stake
FROM _bj_splits _splits JOIN _bj_hands _ USING (family, upcard)
WHERE _.composition = repeat($ranks[_splits.pair], 2)
ORDER BY family, upcard, spot
