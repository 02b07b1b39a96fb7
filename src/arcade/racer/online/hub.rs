//! The tracks that others have shared.

use std::sync::Arc;

use egui::Align;
use kurbo::Rect;

use super::super::choosing::Choice;
use super::super::library::TrackLibrary;
use super::super::view::{BAD, art, cloth, map};
use super::super::wording;
use super::client::{Client, ClientError};
use super::job::Job;
use super::{DeleteToken, Link};
use crate::arcade::base::{Board, Look, block};
use crate::race::file;
use crate::race::protocol::{DESCRIPTION, Post, Posts, TITLE, shared_course};
use crate::race::track::{Course, Track};
use crate::text::{Text, number, t};

const ROWS: usize = 7;
const LIST: Rect = block(20.0, 150.0, 620.0, 484.0);
const DETAIL: Rect = block(660.0, 86.0, 600.0, 614.0);

/// The post whose details are showing.
struct Opened {
    id: i64,
    post: Job<Post>,
    /// The post's track after the game's own checks, or why it failed them.
    course: Option<Result<Arc<Course>, String>>,
    token: Option<DeleteToken>,
    /// When Delete was first pressed. A second press confirms it.
    doubted_at: Option<f64>,
    deleting: Job<()>,
}

#[derive(Default)]
pub struct Hub {
    typed: String,
    sought: String,
    page: usize,
    list: Job<Posts>,
    opened: Option<Opened>,
}

fn facts(post: &Post, text: &Text) -> String {
    let length = t!(text, "racer-length", length = number::exact(post.length, 0));
    [
        wording::difficulty(post.difficulty, text),
        wording::fabric(post.fabric, text).0,
        length,
    ]
    .join(" · ")
}

impl Hub {
    pub fn show(
        &mut self,
        b: &mut Board,
        library: &mut TrackLibrary,
        link: &Link,
    ) -> Option<Choice> {
        let (text, skin) = (b.text, b.skin);
        let Some(client) = &link.client else {
            b.sprite(art::PROP.variant(2).size(1.5), (640.0, 290.0));
            b.paragraph(
                block(340.0, 320.0, 600.0, 100.0),
                Align::Center,
                &t!(text, "net-line"),
                20.0,
                skin.muted,
            );
            return b
                .button(
                    block(490.0, 450.0, 300.0, 60.0),
                    &t!(text, "net-choose"),
                    Look::Primary,
                )
                .then_some(Choice::Join);
        };
        let entered = b.field(
            block(20.0, 86.0, 470.0, 52.0),
            &t!(text, "hub-search-hint"),
            &mut self.typed,
            *TITLE.end(),
        );
        if b.button(
            block(500.0, 86.0, 140.0, 52.0),
            &t!(text, "hub-search"),
            Look::Plain,
        ) || entered
        {
            (self.sought, self.page, self.list) = (self.typed.trim().to_owned(), 0, Job::Idle);
        }
        if self.list.is_idle() && b.takes_input() {
            let (client, sought, offset) = (client.clone(), self.sought.clone(), self.page * ROWS);
            self.list = Job::start(move || client.search(&sought, ROWS, offset));
        }
        let arrived = self.list.poll(b);
        self.list.tell_or_retry(b, LIST);
        self.rows(b, client, arrived);
        b.panel(DETAIL, 20.0);
        let choice = self.details(b, library, client);
        choice.or(b
            .button(
                block(20.0, 646.0, 260.0, 54.0),
                &t!(text, "net-title"),
                Look::Plain,
            )
            .then_some(Choice::Join))
    }

    fn rows(&mut self, b: &mut Board, client: &Client, arrived: bool) {
        let (text, skin, Some(posts)) = (b.text, b.skin, self.list.result()) else {
            return;
        };
        let mut wanted = posts.tracks.first().filter(|_| arrived).map(|it| it.id);
        if posts.tracks.is_empty() {
            self.opened = None;
            b.note(
                LIST,
                Align::Center,
                &if self.sought.is_empty() {
                    t!(text, "hub-empty")
                } else {
                    t!(text, "hub-no-match")
                },
                skin.muted,
            );
        }
        for (order, post) in posts.tracks.iter().take(ROWS).enumerate() {
            let (row, title) = (
                block(LIST.x0, LIST.y0 + order as f64 * 70.0, LIST.width(), 64.0),
                file::tidy(&post.title),
            );
            let is_open = self.opened.as_ref().is_some_and(|it| it.id == post.id);
            let response = b.control(row, &title, Some(is_open));
            wanted = wanted.or((response.clicked() && !is_open).then_some(post.id));
            b.fill(
                row,
                12.0,
                if is_open || response.hovered() {
                    skin.control
                } else {
                    skin.panel
                },
            );
            b.frame(row, 12.0, 3.0, skin.primary.alpha(f32::from(is_open)));
            b.fill(
                block(row.x0 + 12.0, row.y0 + 12.0, 14.0, 40.0),
                5.0,
                cloth::colour(post.fabric),
            );
            b.label(
                block(row.x0 + 38.0, row.y0 + 6.0, 566.0, 30.0),
                Align::Min,
                &title,
                20.0,
                skin.text,
            );
            b.label(
                block(row.x0 + 38.0, row.y0 + 35.0, 270.0, 22.0),
                Align::Min,
                &file::tidy(&post.author_name),
                15.0,
                skin.accent,
            );
            b.label(
                block(row.x0 + 316.0, row.y0 + 35.0, 288.0, 22.0),
                Align::Max,
                &facts(post, text),
                15.0,
                skin.muted,
            );
        }
        let pages = (posts.total as usize).div_ceil(ROWS).max(1);
        let page = self
            .page
            .saturating_add_signed(b.pager(block(420.0, 646.0, 220.0, 54.0), self.page, pages))
            .min(pages - 1);
        if std::mem::replace(&mut self.page, page) != page {
            self.list = Job::Idle;
            b.keep_moving();
        }
        if let Some(id) = wanted {
            let token = b.context.records.load(&DeleteToken::file(client, id));
            self.opened = Some(Opened {
                id,
                post: Job::Idle,
                course: None,
                token,
                doubted_at: None,
                deleting: Job::Idle,
            });
        }
    }

    fn details(
        &mut self,
        b: &mut Board,
        library: &mut TrackLibrary,
        client: &Client,
    ) -> Option<Choice> {
        let (text, skin, opened) = (b.text, b.skin, self.opened.as_mut()?);
        if opened.post.is_idle() {
            let (client, id) = (client.clone(), opened.id);
            opened.post = Job::start(move || client.download(id));
        }
        opened.post.poll(b);
        opened.post.tell_or_retry(b, DETAIL);
        if opened.delete(b, client) {
            (self.opened, self.list) = (None, Job::Idle);
            return None;
        }
        let post = opened.post.result()?;
        let course = opened
            .course
            .get_or_insert_with(|| shared_course(post.track.as_ref().unwrap_or_default(), text));
        let (row, title) = (
            |y, height| block(680.0, y, 560.0, height),
            file::tidy(&post.title),
        );
        b.label(row(362.0, 38.0), Align::Min, &title, 28.0, skin.text);
        b.label(
            row(402.0, 26.0),
            Align::Min,
            &format!("{} · {}", file::tidy(&post.author_name), facts(post, text)),
            17.0,
            skin.accent,
        );
        let description: String = post
            .description
            .chars()
            .filter(|it| *it == '\n' || !it.is_control())
            .take(*DESCRIPTION.end())
            .collect();
        b.scrolling_words(row(436.0, 126.0), &description, 17.0, skin.muted);
        let course = match course {
            Ok(course) => course,
            Err(reason) => {
                b.note(
                    row(106.0, 240.0),
                    Align::Center,
                    &t!(text, "hub-unfit", cause = reason.as_str()),
                    BAD,
                );
                return None;
            }
        };
        map::swatch(
            b,
            row(106.0, 246.0),
            course.track.fabric,
            &[&course.seam.points],
        );
        let (button, mut own) = (
            block(680.0, 622.0, 340.0, 60.0),
            library.own.values().filter_map(|it| it.course.as_ref()),
        );
        if let Some(own) = own.find(|it| it.fingerprint == course.fingerprint) {
            return b
                .button(button, &t!(text, "hub-race"), Look::Primary)
                .then(|| Choice::Race(Arc::clone(own)));
        }
        if b.button(button, &t!(text, "hub-download"), Look::Primary) {
            let track = Track {
                id: library.fresh_id(b.context),
                name: title,
                ..course.track.clone()
            };
            library.save(&mut b.context.records, &Course::new(track));
        }
        None
    }
}

impl Opened {
    /// Shows the Delete button for a post of the player's own. Returns whether the post is gone.
    fn delete(&mut self, b: &mut Board, client: &Client) -> bool {
        let Some(token) = &self.token else {
            return false;
        };
        self.deleting.poll(b);
        self.deleting
            .tell(b, block(680.0, 566.0, 560.0, 50.0), Align::Min);
        let words = if self.doubted_at.is_some() {
            t!(b.text, "hub-delete-sure")
        } else {
            t!(b.text, "hub-delete")
        };
        let pressed = b.button(
            block(1032.0, 622.0, 208.0, 60.0),
            &words,
            Look::Plain.only_if(!self.deleting.is_waiting()),
        );
        // The second press of a double click is too quick to count as confirmation.
        if pressed && b.info.now_secs - *self.doubted_at.get_or_insert(b.info.now_secs) > 0.5 {
            self.doubted_at = None;
            let (client, id, token) = (client.clone(), token.id, token.secret.clone());
            self.deleting = Job::start(move || match client.delete(id, &token) {
                Err(ClientError::Refused(404, complaint)) if complaint.error == "gone" => Ok(()),
                outcome => outcome,
            });
        }
        let is_gone = self.deleting.result().is_some();
        if is_gone {
            b.context
                .records
                .remove(&DeleteToken::file(client, self.id));
        }
        is_gone
    }
}
