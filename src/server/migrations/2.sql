-- `composed` and `folded` are the program's own, from text/unicode.rs.

UPDATE posts SET
  title = composed(title),
  search_title = folded(title),
  author_name = composed(author_name),
  description = composed(description),
  track = json_set(track, '$.name', composed(title));

-- Two spellings of a nickname become one, which has one best run.
CREATE TEMP TABLE respelt AS
  SELECT DISTINCT track_id, composed(player_name) AS player_name FROM runs WHERE player_name != composed(player_name);
UPDATE runs SET best = 0, player_name = composed(player_name)
  WHERE (track_id, composed(player_name)) IN (SELECT * FROM respelt);
UPDATE runs SET best = 1 WHERE id IN (
  SELECT (
    SELECT id FROM runs WHERE track_id = respelt.track_id AND player_name = respelt.player_name AND NOT hidden
    ORDER BY grade, final_time_ms, minus_accuracy, cuts, off_seam_ms, id LIMIT 1
  ) FROM respelt
);
DROP TABLE respelt;

CREATE TABLE likes (
  post_id INTEGER NOT NULL,
  key_sha256 BLOB NOT NULL,
  PRIMARY KEY (post_id, key_sha256)
) STRICT, WITHOUT ROWID;

-- The count is kept with the post, so that the most popular are a walk along one index.
ALTER TABLE posts ADD COLUMN likes INTEGER NOT NULL DEFAULT 0;
CREATE INDEX popular ON posts (likes, id, search_title) WHERE NOT hidden;
