-- A released migration never changes. Add the next one.

CREATE TABLE runs (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  track_id TEXT NOT NULL,
  difficulty TEXT NOT NULL,
  player_name TEXT NOT NULL,
  -- The order of the leaderboard, with id last. All rise, so that one index and one comparison serve.
  grade INTEGER NOT NULL, -- 0 is S
  final_time_ms INTEGER NOT NULL,
  minus_accuracy REAL NOT NULL,
  cuts INTEGER NOT NULL,
  off_seam_ms INTEGER NOT NULL,
  time_ms INTEGER NOT NULL,
  perfect_rate REAL NOT NULL,
  game_version TEXT NOT NULL,
  physics INTEGER NOT NULL,
  created_at INTEGER NOT NULL,
  hidden INTEGER NOT NULL DEFAULT 0,
  -- Whether it is its nickname's best on this track, of those not hidden.
  best INTEGER NOT NULL DEFAULT 0,
  recording TEXT NOT NULL
) STRICT;

CREATE INDEX leaderboard ON runs (track_id, grade, final_time_ms, minus_accuracy, cuts, off_seam_ms) WHERE best;
CREATE INDEX runs_of_player ON runs (track_id, player_name, grade, final_time_ms, minus_accuracy, cuts, off_seam_ms);
CREATE UNIQUE INDEX best_of_player ON runs (track_id, player_name) WHERE best;

CREATE TABLE posts (
  id INTEGER PRIMARY KEY AUTOINCREMENT,
  title TEXT NOT NULL,
  -- In lower case, which SQLite can make only of ASCII.
  search_title TEXT NOT NULL,
  author_name TEXT NOT NULL,
  description TEXT NOT NULL,
  difficulty TEXT NOT NULL,
  fabric TEXT NOT NULL,
  length REAL NOT NULL,
  created_at INTEGER NOT NULL,
  hidden INTEGER NOT NULL DEFAULT 0,
  token_sha256 BLOB NOT NULL,
  track TEXT NOT NULL
) STRICT;

-- A search reads this alone, and not the tracks.
CREATE INDEX titles ON posts (id, search_title) WHERE NOT hidden;
