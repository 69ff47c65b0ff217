SELECT {end} zipper_end,
  lead({start}) OVER (PARTITION BY {key} ORDER BY {start}) zipper_next
FROM {table}
{where}
