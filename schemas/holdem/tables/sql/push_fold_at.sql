SELECT _.*
FROM (
  SELECT CASE
    WHEN _asked IS NULL THEN NULL
    WHEN NOT round(_asked, 4) BETWEEN $least AND $most THEN error(concat(
      'The book has stacks from $least to $most big blinds, not ', _asked,
      '. `oddsbook holdem pushfold --stack` solves any other.'))
    WHEN round(_asked, 4) <> round(_asked, 1) THEN error(concat(
      'The book has stacks in steps of 0.1, not ', _asked,
      '. Write round(stack, 1) for the nearest, or ask `oddsbook holdem pushfold --stack`.'))
    ELSE round(10 * _asked)
  END AS _tenths
  FROM (SELECT stack::DOUBLE AS _asked)
)
JOIN holdem_push_fold _ ON round(10 * _.stack) = _tenths
