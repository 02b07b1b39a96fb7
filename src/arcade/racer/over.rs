//! Whatever is open over the racer's screens.

use super::online::hub::Hub;
use super::online::joining::Joining;
use super::online::publishing::Publishing;
use super::online::ranking::Ranking;
use super::rules::track::Course;
use super::{SeamRacer, cards};
use crate::arcade::Title;
use crate::arcade::base::{Board, Card};
use crate::text::t;

/// What needs a server.
pub enum Errand {
    Rank(std::sync::Arc<Course>),
    Publish(std::sync::Arc<Course>),
}

pub enum Over {
    Tutorial(usize),
    Settings,
    /// Asking whether to delete the track with this id.
    Deleting(String),
    /// With what to go on to, once there is a server.
    Joining(Joining, Option<Errand>),
    Ranking(Ranking),
    Publishing(Publishing),
}

impl SeamRacer {
    pub(super) fn join(&self, b: &mut Board, then: Option<Errand>) -> Over {
        Over::Joining(Joining::new(b, &self.link), then)
    }

    pub(super) fn run_errand(&self, b: &mut Board, errand: Errand) -> Over {
        match errand {
            errand if self.link.client.is_none() => self.join(b, Some(errand)),
            Errand::Rank(course) => Over::Ranking(Ranking::new(course)),
            Errand::Publish(course) => {
                Over::Publishing(Publishing::new(&course, &self.link, b.text))
            }
        }
    }

    /// Returns what is open afterward.
    pub(super) fn show_over(&mut self, b: &mut Board, mut over: Over) -> Option<Over> {
        let stays = match &mut over {
            Over::Tutorial(page) => {
                let page = cards::tutorial(b, *page);
                if page.is_none() {
                    b.commons.cupboard.teach(Title::SeamRacer);
                }
                return page.map(Over::Tutorial);
            }
            Over::Settings => match cards::settings(b, &mut self.basket) {
                Some(cards::Leaving::ToServer) => return Some(self.join(b, None)),
                leaving => leaving.is_none(),
            },
            Over::Deleting(id) => {
                let (lines, buttons) = (
                    vec![(None, t!(b.text, "racer-delete-line"))],
                    vec![t!(b.text, "racer-keep"), t!(b.text, "racer-delete-yes")],
                );
                let pressed = Card {
                    title: t!(b.text, "racer-delete-title"),
                    lines,
                    buttons,
                    ..Card::default()
                }
                .show(b);
                if pressed == Some(1) {
                    self.basket.delete(&mut b.commons.cupboard, id);
                }
                pressed.is_none() && !b.pressed(&[egui::Key::Escape])
            }
            Over::Joining(joining, then) => {
                if joining.show(b, &mut self.link) {
                    return Some(over);
                }
                // Its posts may be those of another server.
                self.choosing.hub = Hub::default();
                return then
                    .take()
                    .filter(|_| self.link.client.is_some())
                    .map(|it| self.run_errand(b, it));
            }
            Over::Ranking(ranking) => ranking.show(b, &self.basket, &self.link),
            Over::Publishing(publishing) => publishing.show(b, &self.link),
        };
        stays.then_some(over)
    }
}
