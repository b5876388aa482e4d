-- Its copies, those in its place at a banquet, or the whole of its final.
WHERE games.key IN (
    SELECT key FROM games WHERE id = ?2 OR id BETWEEN ?2 || '~' AND ?2 || '~~'
    UNION ALL
    SELECT other.key FROM games AS own JOIN games AS other USING (home_banquet, stage, table_number) WHERE own.key = ?1
    UNION ALL
    SELECT other.key FROM games AS own CROSS JOIN games AS other USING (home_banquet)
    WHERE own.key = ?1 AND own.stage >= 2 AND other.stage >= 2
)
