//! Whether the strip is on show. It is not saved, so starting the game always shows it.

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Wish {
    #[default]
    Shown,
    Hidden,
    /// By someone who may know of no other way back.
    HiddenFromStrip,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Fullscreen {
    #[default]
    No,
    /// The strip goes beneath that window.
    Covers,
    /// The settings hide the strip for it.
    Hides,
    /// The player asked for the strip all the same.
    Overruled,
}

#[derive(Debug, Default)]
pub struct Presence {
    wish: Wish,
    fullscreen: Fullscreen,
    /// Set by each wish to see the game, for a window that is merely behind others.
    pub summoned: bool,
}

impl Presence {
    pub fn is_shown(&self) -> bool {
        self.wish == Wish::Shown && self.fullscreen != Fullscreen::Hides
    }

    pub fn is_beneath(&self) -> bool {
        self.fullscreen == Fullscreen::Covers
    }

    pub fn wants_way_back(&self) -> bool {
        self.wish == Wish::HiddenFromStrip && self.fullscreen == Fullscreen::No
    }

    pub fn show(&mut self) {
        (self.wish, self.summoned) = (Wish::Shown, true);
        if self.fullscreen != Fullscreen::No {
            self.fullscreen = Fullscreen::Overruled;
        }
    }

    pub fn hide(&mut self, from_strip: bool) {
        self.wish = if from_strip {
            Wish::HiddenFromStrip
        } else {
            Wish::Hidden
        };
    }

    /// Whether another window now fills the screen, and whether the settings hide the strip for that.
    pub fn see_fullscreen(&mut self, seen: bool, hides: bool) {
        self.fullscreen = match (seen, self.fullscreen) {
            (false, _) => Fullscreen::No,
            (true, Fullscreen::Overruled) => Fullscreen::Overruled,
            (true, _) if hides => Fullscreen::Hides,
            (true, _) => Fullscreen::Covers,
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn by_default_it_goes_beneath_a_fullscreen_window_until_it_is_asked_for() {
        let mut presence = Presence::default();
        presence.see_fullscreen(true, false);
        assert!(presence.is_shown() && presence.is_beneath());
        presence.show();
        presence.see_fullscreen(true, false);
        assert!(presence.is_shown() && !presence.is_beneath());
    }

    #[test]
    fn a_fullscreen_window_hides_it_unless_the_player_says_otherwise() {
        type Step = fn(&mut Presence);
        let (begins, ends): (Step, Step) = (
            |it| it.see_fullscreen(true, true),
            |it| it.see_fullscreen(false, true),
        );
        let steps: [(Step, bool, bool); 10] = [
            (begins, false, false),
            (ends, true, false),
            (begins, false, false),
            (Presence::show, true, false),
            (begins, true, false),
            (ends, true, false),
            (|it| it.hide(true), false, true),
            (begins, false, false),
            (ends, false, true),
            (|it| it.hide(false), false, false),
        ];
        let mut presence = Presence::default();
        for (number, (step, shown, way_back)) in steps.into_iter().enumerate() {
            step(&mut presence);
            assert_eq!(
                (presence.is_shown(), presence.wants_way_back()),
                (shown, way_back),
                "{number}"
            );
        }
    }
}
