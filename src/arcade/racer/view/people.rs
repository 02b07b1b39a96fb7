//! The one who sews, her hands, and Mum.

use super::{CREAM, THREAD};
use crate::arcade::base::Sprite;
use crate::paint::colour::{Colour, INK, WHITE};
use crate::paint::drawing::{Drawing, at, dot, oval, scaled, slab};

const SKIN: Colour = Colour::hex(0xffd6b8);
const HAIR: Colour = Colour::hex(0x5c3a3c);
const BLUSH: Colour = Colour::hex(0xff8fa3).alpha(0.6);
const MOUTH: u32 = 0xc4405c;
const TEAR: u32 = 0x8fd8ff;

#[derive(Clone, Copy, PartialEq)]
pub enum Mood {
    Calm,
    Worried,
    Startled,
    Tearful,
    Pleased,
    Overjoyed,
}

const MOODS: [Mood; 6] = [
    Mood::Calm,
    Mood::Worried,
    Mood::Startled,
    Mood::Tearful,
    Mood::Pleased,
    Mood::Overjoyed,
];

fn both_sides(d: &mut Drawing, draw: impl Fn(&mut Drawing)) {
    for side in [-1.0, 1.0] {
        d.with(scaled(side, 1.0), &draw);
    }
}

/// Head and shoulders, about 60 from the origin each way.
pub fn sewist(mood: Mood) -> Sprite {
    let draw = |d: &mut Drawing, mood: usize| {
        both_sides(d, |d| d.face(dot(42.0, -36.0, 17.0), HAIR));
        d.face("M-48 22C-58 -66 58 -66 48 22Q0 40 -48 22Z", HAIR);
        d.face(
            "M-40 66Q-38 36 0 36T40 66Q0 74 -40 66Z",
            THREAD.lighter(0.3),
        );
        both_sides(d, |d| d.flat("M0 42Q8 58 22 42Q12 34 0 36Z", CREAM));
        d.flat(oval(0.0, 4.0, 41.0, 36.0), SKIN);
        d.face("M-44 2C-50 -58 50 -58 44 2Q34 -6 28 -20Q14 -8 -6 -14L-8 -22Q-20 -8 -32 -14Q-36 -4 -44 2Z", HAIR);
        d.face(dot(29.0, -29.0, 7.0), 0xffd47f);
        both_sides(d, |d| d.spot(oval(27.0, 18.0, 7.0, 4.5), BLUSH));
        expression(d, MOODS[mood]);
    };
    Sprite::new("sewist", draw).variant(mood as usize)
}

fn expression(d: &mut Drawing, mood: Mood) {
    match mood {
        Mood::Calm | Mood::Pleased | Mood::Worried => {
            {
                d.eye(-16.0, 7.0, 5.6);
                d.eye(16.0, 7.0, 5.6);
            };
        }
        Mood::Startled => both_sides(d, |d| {
            d.flat(dot(17.0, 4.0, 11.5), WHITE);
            d.spot(dot(16.0, 4.0, 2.6), INK);
        }),
        Mood::Tearful => both_sides(d, |d| {
            d.limb("M21 11Q27 22 24 36", 6.0, TEAR);
            d.line("M24 0L10 6L24 11", 3.0, INK);
        }),
        Mood::Overjoyed => both_sides(d, |d| {
            d.line("M9 9Q16 -2 23 9", 3.2, INK);
            d.spot(
                "M62 -6Q63 4 73 5Q63 6 62 16Q61 6 51 5Q61 4 62 -6Z",
                0xffdf6e,
            );
        }),
    }
    match mood {
        Mood::Calm => d.line("M-5 22Q0 26 5 22", 2.4, INK),
        Mood::Worried => {
            d.line("M-8 25q4 -4 8 0t8 0M-22 -3L-11 -6M22 -3L11 -6", 2.2, INK);
            d.face("M42 -12Q52 2 46 7Q34 8 42 -12Z", TEAR);
        }
        Mood::Startled => d.flat(oval(0.0, 27.0, 5.0, 7.0), MOUTH),
        Mood::Tearful => d.flat("M-11 31Q-10 16 0 16T11 31Q0 27 -11 31Z", MOUTH),
        Mood::Pleased | Mood::Overjoyed => d.flat("M-10 19H10Q9 32 0 32T-10 19Z", MOUTH),
    }
}

pub fn mum_head(d: &mut Drawing, cross: bool) {
    let hair = Colour::hex(0x8a5a48);
    for curl in -4..=4_i8 {
        d.with(at(0.0, -4.0, f32::from(curl) * 27.0), |d| {
            d.face(dot(0.0, -42.0, 17.0), hair);
        });
    }
    d.flat(oval(0.0, 4.0, 42.0, 39.0), SKIN);
    for x in [-26.0, 26.0, -9.0, 9.0] {
        d.face(dot(x, -34.0 + x.abs() * 0.3, 14.0), hair);
    }
    both_sides(d, |d| {
        d.spot(oval(29.0, 21.0, 6.5, 4.0), BLUSH);
        d.spot(dot(17.0, 4.0, 12.0), WHITE.alpha(0.55));
        d.line(dot(17.0, 4.0, 12.5), 2.6, 0xc4405c);
        d.line("M0 3H4", 2.6, 0xc4405c);
        d.line(
            if cross {
                "M7 -6L27 -14M15 3V7"
            } else {
                "M11 7Q17 -1 23 7"
            },
            if cross { 4.5 } else { 3.0 },
            INK,
        );
    });
    d.flat(
        if cross {
            "M-12 34Q-11 20 0 20T12 34Z"
        } else {
            "M-10 23H10Q8 33 0 33T-10 23Z"
        },
        MOUTH,
    );
}

/// Smiling, or else cross.
pub const MUM: Sprite = Sprite::new("mum", |d, cross| {
    d.face("M-48 70Q-46 36 0 36T48 70Q0 80 -48 70Z", 0x5cb8a8);
    d.mark(slab([-22.0, 50.0, 22.0, 90.0], 5.0), CREAM);
    mum_head(d, cross == 1);
    if cross == 1 {
        d.line(
            "M44 -58q7 7 14 0M44 -42q7 -7 14 0M41 -56q6 6 0 12M61 -56q-6 6 0 12",
            3.4,
            0xff4d5c,
        );
    }
});

/// A rolled-up paper pattern, held at the origin.
pub const PATTERN: Sprite = Sprite::new("pattern", |d, _| {
    d.face("M10 -7L-104 -15Q-112 0 -104 15L10 7Z", CREAM);
    d.score("M-30 -14L-42 14M-60 -16L-72 16", 1.5, THREAD);
    d.face(dot(0.0, 0.0, 12.0), SKIN);
});

/// The left one, flat on the cloth, with its palm at the origin. The variant wears a plaster.
pub const HAND: Sprite = Sprite::new("hand", |d, hurt| {
    let hand = "M-50 120L-52 60Q-66 20 -66 -20L-78 -74C-82 -96 -56 -102 -51 -80L-42 -46L-46 -112C-47 -136 -18 -137 -16 -113L-12 -58L-6 -126C-4 -150 26 -148 25 -124L21 -56L37 -108C44 -131 72 -122 66 -99L50 -30Q48 -6 58 -2L88 -26C106 -40 124 -18 108 -2Q76 44 44 66L42 120Z";
    d.with(at(9.0, 9.0, 0.0), |d| d.spot(hand, INK.alpha(0.16)));
    d.face(hand, SKIN);
    for (x, y, turn) in [
        (-66.0, -80.0, -12.0),
        (-31.0, -116.0, -3.0),
        (10.0, -128.0, 4.0),
        (53.0, -108.0, 15.0),
        (101.0, -18.0, 50.0),
    ] {
        d.with(at(x, y, turn), |d| {
            d.mark(oval(0.0, 0.0, 7.5, 10.0), 0xffb4b8);
        });
    }
    d.score(
        "M-34 -26q5 -4 10 0M-4 -32q5 -4 10 0M24 -26q5 -3 10 2",
        1.8,
        SKIN.darker(0.22),
    );
    if hurt == 1 {
        d.with(at(46.0, -82.0, 15.0), |d| {
            d.face(slab([-18.0, -13.0, 18.0, 13.0], 5.0), 0xfff0c4);
            d.mark(slab([-7.0, -8.0, 7.0, 8.0], 2.0), 0xff9ab0);
        });
    }
    d.face("M-62 104H54L70 300H-78Z", THREAD.lighter(0.3));
    d.face(slab([-66.0, 84.0, 58.0, 116.0], 13.0), CREAM);
});
