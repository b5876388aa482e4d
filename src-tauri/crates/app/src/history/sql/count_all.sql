-- A bare count(*) reads page headers only, which keeps the first page quick in a long history.
SELECT (SELECT count(*) FROM games) - (SELECT count(*) FROM games WHERE binned_at IS NOT NULL)
