//! A race on the screen: the countdown, the run, a pause, and the look back over the stitching.

use std::f64::consts::TAU;
use std::sync::Arc;

use egui::{Event as UiEvent, Key};
use kurbo::Point;

use super::basket::{Basket, Best};
use super::controls::Controls;
use super::rules::ghost::{Ghost, Recording};
use super::rules::race::{Event, Race, WARNING_RISK};
use super::rules::seam::bounds_of;
use super::rules::track::{Aid, Course};
use super::view::camera::{Camera, Ink};
use super::view::people::{self, Mood};
use super::view::scene::{self, Grip};
use super::view::trail::Trail;
use super::view::{BAD, hud, things};
use crate::arcade::base::run::{Rules as _, Run};
use crate::arcade::base::{Board, Card, Glyph, Look, block};
use crate::art::tone::{Tone, WHITE, ease};
use crate::sound::{Effect, Tune};
use crate::text::t;

const FOOT: Point = Point::new(640.0, 520.0);
const COUNTDOWN_SECS: f64 = 3.0;
const OUTRO_SECS: f64 = 3.5;
const UNSKIPPABLE_SECS: f64 = 0.4;

/// A finished run, and what became of it.
pub struct Finish {
    pub run: Best,
    pub is_record: bool,
    /// Since the line was crossed.
    secs: f64,
}

/// What the player asked for, to leave this race.
#[derive(Clone, Copy, PartialEq)]
pub enum Exit {
    Again,
    Back,
}

pub struct Driving {
    pub run: Run<Race>,
    /// A test drive from the editor, which is not recorded.
    pub is_test: bool,
    pub finish: Option<Finish>,
    pub paused: bool,
    pub countdown_secs: f64,
    best_ms: Option<u64>,
    ghost: Option<Ghost>,
    controls: Controls,
    trail: Trail,
    /// These follow the race smoothly.
    yaw: f64,
    bunch: f64,
    grip: Grip,
    needle_turns: f64,
    /// The last injury or reset, and the seconds since.
    mishap: Option<(Event, usize, f64)>,
}

impl Driving {
    pub fn new(course: &Arc<Course>, basket: &Basket, is_test: bool) -> Self {
        let race = Race::new(Arc::clone(course), basket.preferences.softness);
        Self {
            yaw: race.foot.heading,
            run: Run::new(race),
            is_test,
            finish: None,
            paused: false,
            countdown_secs: COUNTDOWN_SECS,
            best_ms: basket
                .bests
                .get(&course.track.id)
                .filter(|_| !is_test)
                .map(|it| it.outcome.final_time_ms()),
            ghost: basket.ghost(course).filter(|_| !is_test),
            controls: Controls::default(),
            trail: Trail::default(),
            bunch: 0.0,
            grip: Grip {
                lean: 0.0,
                slip: 0.0,
                away: [0.0; 2],
                hurt: false,
            },
            needle_turns: 0.0,
            mishap: None,
        }
    }

    pub fn shows_results(&self) -> bool {
        self.finish.as_ref().is_some_and(|it| it.secs >= OUTRO_SECS)
    }

    /// `touched` is whether a finger has ever been seen, which brings the pads out.
    pub fn show(
        &mut self,
        b: &mut Board,
        basket: &mut Basket,
        cloth: egui::TextureId,
        touched: &mut bool,
    ) -> Option<Exit> {
        let (was_paused, upright) = (self.paused, b.ui.max_rect().aspect_ratio() < 1.0);
        let pads = *touched || basket.preferences.touch_buttons;
        *touched |= b.ui.input(|input| {
            input
                .events
                .iter()
                .any(|it| matches!(it, UiEvent::Touch { .. }))
        });
        self.paused |= self.finish.is_none() && (!b.moment.focused || !b.takes_input() || upright);
        let secs = if self.paused {
            0.0
        } else {
            b.moment.frame.as_secs_f64().min(0.2)
        };
        if self.finish.is_some() {
            self.look_back(b, secs);
        } else if !self.paused {
            self.drive(b, basket, secs, pads);
            b.keep_moving();
        }
        self.follow(secs);
        self.paint(b, cloth);
        if self.finish.is_some() {
            return None;
        }
        let (race, ghost) = (
            &self.run.rules,
            self.ghost.as_ref().map(|it| it.at(self.tick())),
        );
        hud::show(b, race, ghost.as_ref(), self.best_ms, self.mood());
        if pads {
            hud::pads(b, &self.controls);
        }
        self.words(b);
        let toggled = b.pressed(&[Key::Escape]);
        let restart = b.pressed(&[Key::R]).then_some(Exit::Again);
        if was_paused {
            return self.pause_card(b, toggled, upright).or(restart);
        }
        b.sound_button(block(1152.0, 16.0, 52.0, 50.0));
        self.paused |= b.glyph_button(
            block(1212.0, 16.0, 52.0, 50.0),
            Glyph::Pause,
            &t!(b.text, "arcade-pause"),
            Look::Plain,
        ) || toggled;
        b.keep_moving();
        restart
    }

    fn pause_card(&mut self, b: &mut Board, toggled: bool, upright: bool) -> Option<Exit> {
        let text = b.text;
        self.controls = Controls::default();
        let back = if self.is_test {
            t!(text, "racer-to-editor")
        } else {
            t!(text, "racer-to-tracks")
        };
        let line = if upright {
            t!(text, "racer-upright")
        } else {
            t!(text, "racer-pause-keys")
        };
        let buttons = vec![t!(text, "arcade-resume"), t!(text, "arcade-restart"), back];
        match (Card {
            title: t!(text, "arcade-paused"),
            lines: vec![(None, line)],
            buttons,
            ..Card::default()
        })
        .show(b)
        {
            Some(1) => return Some(Exit::Again),
            Some(2) => return Some(Exit::Back),
            pressed if pressed.is_some() || toggled => {
                self.paused = false;
                b.keep_moving();
            }
            _ => {}
        }
        None
    }

    fn drive(&mut self, b: &mut Board, basket: &mut Basket, secs: f64, pads: bool) {
        b.keep_keyboard();
        let events = b.ui.input(|input| input.events.clone());
        self.controls.hear(&events, pads, |it| b.unplace(it));
        let before = self.countdown_secs;
        self.countdown_secs -= secs;
        if before > 0.0 {
            self.controls.forget_taps();
            if before == COUNTDOWN_SECS || before.ceil() != self.countdown_secs.ceil() {
                b.sound(if self.countdown_secs > 0.0 {
                    Effect::Clink
                } else {
                    Effect::Gift
                });
            }
            return;
        }
        for event in self.run.advance(b.moment.frame, |_| self.controls.take()) {
            self.answer(b, event);
        }
        let race = &self.run.rules;
        self.trail.sew_to(race.was.at, race.foot.drifting);
        let hum = &mut b.commons.mix.hum;
        (hum.stitches_per_sec, hum.scraping) = (self.stitches_per_sec() as f32, race.foot.drifting);
        hum.tune = basket.preferences.music.then_some(Tune::Race);
        if race.is_over() {
            self.trail.sew_to(race.foot.at, false);
            let run = Best::new(
                &race.course,
                race.outcome(),
                Recording {
                    softness: race.softness,
                    inputs: self.run.tape.clone(),
                },
            );
            let is_record =
                !self.is_test && basket.offer(&mut b.commons.cupboard, &race.course.track.id, &run);
            self.finish = Some(Finish {
                run,
                is_record,
                secs: 0.0,
            });
        }
    }

    fn answer(&mut self, b: &mut Board, event: Event) {
        let which = b.commons.random.usize(..3);
        if matches!(event, Event::Injured | Event::Reset) {
            self.mishap = Some((event, which, 0.0));
        }
        b.sound(match event {
            Event::Shifted => Effect::Knock,
            Event::Warned => Effect::Clank,
            Event::WoundUp => Effect::Whoosh,
            Event::Injured => Effect::Yelp(which),
            Event::Reset => Effect::Scolding,
            Event::Collected => Effect::Pop(2),
            Event::Used(Aid::Thimble) => Effect::Clink,
            Event::Used(Aid::Autopilot) => Effect::Gift,
            Event::Finished => Effect::Fanfare,
        });
        if event == Event::Reset {
            self.trail.cut_thread();
            self.yaw = self.run.rules.foot.heading;
        }
    }

    fn look_back(&mut self, b: &mut Board, secs: f64) {
        let skipped = b.pressed(&[Key::Space, Key::Enter, Key::Escape])
            || b.ui.input(|it| it.pointer.any_click());
        if let Some(finish) = self.finish.as_mut().filter(|it| it.secs < OUTRO_SECS) {
            finish.secs = if skipped && finish.secs >= UNSKIPPABLE_SECS {
                OUTRO_SECS
            } else {
                finish.secs + secs
            };
            b.keep_moving();
        }
    }

    fn tick(&self) -> f64 {
        (self.run.rules.tally.ticks as f64 - 1.0 + self.run.blend()).max(0.0)
    }

    fn stitches_per_sec(&self) -> f64 {
        let race = &self.run.rules;
        if race.tally.ticks == 0 || race.is_over() || self.paused {
            0.0
        } else {
            2.0 + f64::from(race.foot.gear)
        }
    }

    fn pose(&self) -> (Point, f64) {
        let (Race { was, foot, .. }, blend) = (&self.run.rules, self.run.blend());
        (
            was.at.lerp(foot.at, blend),
            was.heading + (foot.heading - was.heading) * blend,
        )
    }

    fn follow(&mut self, secs: f64) {
        let (race, heading, rate) = (&self.run.rules, self.pose().1, self.stitches_per_sec());
        let chase = |value: &mut f64, aim: f64, rate: f64| {
            *value += (aim - *value) * (1.0 - (-rate * secs).exp());
        };
        chase(&mut self.yaw, heading, 13.0);
        chase(
            &mut self.bunch,
            if race.foot.drifting {
                race.foot.actual
            } else {
                0.0
            },
            12.0,
        );
        chase(&mut self.grip.lean, race.foot.target, 18.0);
        chase(
            &mut self.grip.slip,
            f64::from(u8::from(race.wind_up > 0)),
            20.0,
        );
        let nursing = race.locked > 20 && self.mishap.is_some_and(|it| it.0 == Event::Injured);
        chase(
            &mut self.grip.away[0],
            f64::from(u8::from(nursing || race.is_over())),
            9.0,
        );
        chase(
            &mut self.grip.away[1],
            f64::from(u8::from(race.is_over())),
            9.0,
        );
        self.grip.hurt = race.tally.injuries > 0;
        // At rest it is raised.
        self.needle_turns = if rate > 0.0 {
            (self.needle_turns + rate * secs).fract()
        } else {
            0.0
        };
        self.mishap = self
            .mishap
            .map(|(event, which, since)| (event, which, since + secs))
            .filter(|_| race.locked > 0);
    }

    fn mood(&self) -> Mood {
        match &self.run.rules {
            race if race.locked > 0 => Mood::Tearful,
            race if race.wind_up > 0 => Mood::Startled,
            race if race.risk >= WARNING_RISK => Mood::Worried,
            race if race.autopilot > 0 => Mood::Pleased,
            _ => Mood::Calm,
        }
    }

    fn paint(&self, b: &mut Board, cloth: egui::TextureId) {
        let (race, (at, heading)) = (&self.run.rules, self.pose());
        let mut camera = Camera::behind(at, self.yaw, FOOT, 205.0);
        let risen = self.finish.as_ref().map_or(0.0, |it| {
            if b.moment.animated {
                ease(0.1, 2.6, it.secs as f32)
            } else {
                1.0
            }
        });
        if risen > 0.0 {
            let whole = bounds_of(&race.course.seam.points).inflate(70.0, 70.0);
            camera = camera.toward(
                Camera::fitting(whole, block(20.0, 20.0, 690.0, 680.0)),
                risen.into(),
            );
        }
        scene::room(b, &camera);
        camera.paint_cloth(b, cloth);
        let mut ink = Ink::new(camera);
        scene::seam(
            b,
            &mut ink,
            &race.course,
            self.finish.is_none().then_some(race.found.s),
        );
        self.trail
            .paint(b, &mut ink, 1.0 + 2.2 * f64::from(risen * risen));
        ink.paint(b);
        if self.finish.is_none() {
            if let Some(ghost) = &self.ghost {
                scene::ghost(b, &camera, &ghost.at(self.tick()), at, heading);
            }
            scene::items(b, &camera, race);
            scene::bunching(b, FOOT, self.bunch);
        }
        scene::foot(b, &camera, at, heading, None);
        let (hole, scale) = camera.project(at);
        let lift = 17.0 * (1.0 + (self.needle_turns * TAU).cos()) / 2.0 + 200.0 * f64::from(risen);
        b.sprite(
            things::NEEDLE
                .stretch(scale / 3.0, scale / 3.0)
                .tint(WHITE.alpha(1.0 - ease(0.0, 0.15, risen))),
            (hole.x, hole.y + 2.0 - lift),
        );
        scene::hands(b, FOOT, &self.grip);
        let alarm =
            Tone::hex(0xff2a3c).alpha(0.42 * ease(0.45, 1.0, race.risk as f32) * (1.0 - risen));
        b.gradient(block(0.0, 480.0, b.area.x1, 240.0), alarm.alpha(0.0), alarm);
    }

    /// The countdown, and whoever has something to say.
    fn words(&self, b: &mut Board) {
        let (text, race) = (b.text, &self.run.rules);
        if self.countdown_secs > -0.6 && !self.paused {
            let words = if self.countdown_secs > 0.0 {
                format!("{}", self.countdown_secs.ceil())
            } else {
                t!(text, "racer-go")
            };
            b.banner((640.0, 250.0), &words, 64.0, b.skin.primary);
            if self.countdown_secs > 0.0 {
                b.banner((640.0, 604.0), &t!(text, "racer-keys"), 17.0, b.skin.text);
            }
        }
        let (face, words) = (Point::new(330.0, 330.0), Point::new(330.0, 450.0));
        match self.mishap {
            Some((Event::Injured, which, _)) => {
                b.sprite(people::sewist(Mood::Tearful).size(1.35), face);
                let yelp = [
                    t!(text, "racer-yelp-1"),
                    t!(text, "racer-yelp-2"),
                    t!(text, "racer-yelp-3"),
                ];
                b.banner(
                    words,
                    &t!(
                        text,
                        "racer-penalty",
                        words = yelp[which].as_str(),
                        secs = 2
                    ),
                    26.0,
                    BAD,
                );
            }
            Some((_, _, since)) => {
                let swing = if b.moment.animated {
                    1.0 - f64::from(ease(0.0, 0.14, since as f32))
                } else {
                    0.0
                };
                b.sprite(
                    people::MUM.variant(1).size(1.35),
                    (face.x + 110.0, face.y - 20.0),
                );
                b.sprite(
                    people::sewist(Mood::Tearful).stretch(1.05, 0.9 + 0.15 * swing),
                    (face.x - 90.0, face.y + 30.0),
                );
                b.sprite(
                    people::PATTERN.turn(0.1 + 1.1 * swing),
                    (face.x + 22.0, face.y - 22.0),
                );
                b.banner(
                    words,
                    &t!(
                        text,
                        "racer-penalty",
                        words = t!(text, "racer-scolding"),
                        secs = 3
                    ),
                    24.0,
                    BAD,
                );
            }
            None if race.wind_up > 0 => b.sprite(people::sewist(Mood::Startled).size(1.35), face),
            None if race.autopilot > 0 => {
                b.sprite(people::MUM.size(0.9), (960.0, 130.0));
                b.banner(
                    (960.0, 220.0),
                    &t!(text, "racer-helping"),
                    20.0,
                    b.skin.text,
                );
            }
            None => {}
        }
    }
}
