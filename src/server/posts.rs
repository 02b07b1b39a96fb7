//! The hub's tracks in the database.

use rusqlite::{Connection, OptionalExtension as _, Result, Row, params};
use sha2::{Digest as _, Sha256};
use subtle::ConstantTimeEq as _;

use super::database::{to_word, unreadable, word};
use crate::race::file;
use crate::race::protocol::{Post, Posts, Upload};
use crate::race::track::Course;

const COLUMNS: &str = "id, title, author_name, description, difficulty, fabric, length, created_at";

fn post(row: &Row) -> Result<Post> {
    Ok(Post {
        id: row.get("id")?,
        title: row.get("title")?,
        author_name: row.get("author_name")?,
        description: row.get("description")?,
        difficulty: word(row, "difficulty")?,
        fabric: word(row, "fabric")?,
        length: row.get("length")?,
        created_at: row.get("created_at")?,
        track: None,
    })
}

/// Returns the post's id. Only the hash of the delete token is kept.
pub fn store(
    db: &Connection,
    upload: &Upload,
    course: &Course,
    token: &str,
    now_secs: i64,
) -> Result<i64> {
    let insert = "INSERT INTO posts (title, search_title, author_name, description, difficulty, fabric, length, created_at,
        token_sha256, track) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)";
    db.prepare_cached(insert)?.insert(params![
        upload.title.trim(),
        upload.title.trim().to_lowercase(),
        upload.author_name.trim(),
        upload.description,
        to_word(course.track.difficulty),
        to_word(course.track.fabric),
        file::to_tenths(course.seam.length),
        now_secs,
        &Sha256::digest(token)[..],
        file::write(course).to_string(),
    ])
}

/// `instr` has no wildcards, so `%` and `_` are only themselves.
pub fn search(db: &Connection, words: &str, limit: u32, offset: u32) -> Result<Posts> {
    const MATCHING: &str =
        "FROM posts INDEXED BY titles WHERE NOT hidden AND instr(search_title, ?) > 0";
    let words = words.to_lowercase();
    let total: u32 = db
        .prepare_cached(&format!("SELECT count(*) {MATCHING}"))?
        .query_row([&words], |row| row.get(0))?;
    let mut page = db.prepare_cached(&format!(
        "SELECT {COLUMNS} {MATCHING} ORDER BY id DESC LIMIT ? OFFSET ?"
    ))?;
    Ok(Posts {
        total: total.into(),
        tracks: page
            .query_map(params![words, limit, offset], post)?
            .collect::<Result<_>>()?,
    })
}

pub fn find(db: &Connection, id: i64) -> Result<Option<Post>> {
    let whole = |row: &Row| {
        Ok(Post {
            track: Some(serde_json::from_str(&row.get::<_, String>("track")?).map_err(unreadable)?),
            ..post(row)?
        })
    };
    db.prepare_cached(&format!(
        "SELECT {COLUMNS}, track FROM posts WHERE id = ? AND NOT hidden"
    ))?
    .query_row([id], whole)
    .optional()
}

/// `None` if there is no such post, and otherwise whether the token was the post's own.
pub fn delete(db: &Connection, id: i64, token: &str) -> Result<Option<bool>> {
    let kept: Option<Vec<u8>> = db
        .query_row("SELECT token_sha256 FROM posts WHERE id = ?", [id], |row| {
            row.get(0)
        })
        .optional()?;
    let is_right = kept.map(|it| bool::from(it.ct_eq(&Sha256::digest(token)[..])));
    if is_right == Some(true) {
        db.execute("DELETE FROM posts WHERE id = ?", [id])?;
    }
    Ok(is_right)
}

/// Returns whether there is such a post.
pub fn hide(db: &Connection, id: i64, hidden: bool) -> Result<bool> {
    Ok(db.execute(
        "UPDATE posts SET hidden = ? WHERE id = ?",
        params![hidden, id],
    )? == 1)
}
