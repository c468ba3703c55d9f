CASE WHEN regexp_full_match(_share, '[~#]?(\d+\.?\d*|\.\d+)%?')
  THEN trim(_share, '~#%')::DOUBLE / CASE WHEN suffix(_share, '%') THEN 100 ELSE 1 END
END
