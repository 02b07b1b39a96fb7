//! The one who sews, Mum, the machine, and the things on the sewing table.

use serde::{Deserialize, Serialize};

use crate::arcade::base::Sprite;
use crate::race::outcome::Grade;
use crate::race::track::PowerUp;

const FILE: &str = include_str!("../../../../assets/arcade/racer.svg");
const SEWISTS: &str = include_str!("../../../../assets/arcade/sewists.svg");
const HANDS: &str = include_str!("../../../../assets/arcade/hands.svg");
const MACHINES: &str = include_str!("../../../../assets/arcade/machine.svg");
const GRADES: &str = include_str!("../../../../assets/arcade/grades.svg");

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Worried,
    Startled,
    Tearful,
    Pleased,
    Overjoyed,
}

/// Who sews. It changes nothing but the pictures.
#[derive(Clone, Copy, Default, PartialEq, Deserialize, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Character {
    #[default]
    Bomi,
    Theo,
    Nabi,
}

impl Character {
    fn drawn(self, file: &'static str, name: &'static str) -> Sprite {
        Sprite::in_svg(file, name).look(self as usize)
    }

    /// Head and shoulders, about 60 from the origin each way.
    pub fn face(self, mood: Mood) -> Sprite {
        self.drawn(SEWISTS, "sewist").variant(mood as usize)
    }

    /// The left hand, flat on the cloth, with its palm at the origin.
    pub fn hand(self) -> Sprite {
        self.drawn(HANDS, "hand")
    }

    /// This and the next go over the hand, with the same origin.
    pub fn plaster(self) -> Sprite {
        self.drawn(HANDS, "plaster")
    }

    pub fn thimble(self) -> Sprite {
        self.drawn(HANDS, "thimble")
    }

    /// 560 by 300, around the origin, with room for a rosette at the top left.
    pub fn graded(self, grade: Grade) -> Sprite {
        self.drawn(GRADES, "grade").variant(grade as usize)
    }
}

pub fn power_up(power_up: PowerUp) -> Sprite {
    Sprite::in_svg(FILE, "power-up").variant(power_up as usize)
}

/// Variant 0 is smiling, and variant 1 is cross.
pub const MUM: Sprite = Sprite::in_svg(FILE, "mum");

/// A rolled-up paper pattern, held at the origin.
pub const PATTERN: Sprite = Sprite::in_svg(FILE, "pattern");

pub const MUMS_HAND: Sprite = Sprite::in_svg(HANDS, "hand").variant(1);

/// Variant 0 is the body, and variant 1 the bars that hang from it. The needle's hole is at the origin.
pub const MACHINE: Sprite = Sprite::in_svg(MACHINES, "machine");

/// The presser foot from behind and above, with the needle's hole at the origin. Variant 1 is the ghost's.
pub const FOOT: Sprite = Sprite::in_svg(FILE, "foot");

/// The needle's point is at the origin.
pub const NEEDLE: Sprite = Sprite::in_svg(FILE, "needle");

/// The things on the sewing table. Each stands on the origin.
pub const PROP: Sprite = Sprite::in_svg(FILE, "prop");

/// A sewn-on badge. The variant is the grade.
pub const ROSETTE: Sprite = Sprite::in_svg(FILE, "rosette");
