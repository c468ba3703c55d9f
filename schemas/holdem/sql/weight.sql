CASE WHEN _share = '!' THEN 0 WHEN regexp_full_match(_share, '[~#]?(\d+\.?\d*|\.\d+)%?')
  THEN trim(_share, '~#%')::DOUBLE / CASE
    WHEN suffix(_share, '%') OR _share[1] <> '#' AND trim(_share, '~#%')::DOUBLE > 1 THEN 100 ELSE 1
  END
END
