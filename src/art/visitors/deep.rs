//! Visitors to the forest floor, the deep and the vent.

use crate::art::drawing::{Drawing, Emission, at, dot, oval, scaled};
use crate::art::kinds::Pose;
use crate::art::tone::{INK, Tone, WHITE};

pub fn sea_dragon(d: &mut Drawing, pose: Pose) {
    let (skin, leaf) = (Tone::hex(0xffc44d), Tone::hex(0xb8e05a));
    let leaves = [
        (26.0, -22.0, -10.0),
        (8.0, -12.0, -25.0),
        (-20.0, -4.0, -5.0),
        (-40.0, -8.0, -30.0),
        (-60.0, 6.0, -70.0),
        (-62.0, 10.0, -130.0),
        (-36.0, 0.0, 205.0),
        (-6.0, 14.0, 200.0),
        (8.0, 8.0, 165.0),
    ];
    for (x, y, turn) in leaves {
        d.with(at(x, y, turn + pose.wave(x * 0.01) * 10.0), |d| {
            d.flat(
                "M0 2Q-2 -6 -9 -13Q-4 -14 -3 -12Q-7 -22 0 -29Q6 -21 3 -13Q6 -17 10 -16Q3 -7 0 2Z",
                leaf,
            );
            d.score("M0 0V-22", 1.2, leaf.darker(0.3));
        });
    }
    d.limb("M-14 6Q-30 -12 -46 -4T-62 10", 5.0, skin);
    d.limb("M34 -15L60 -4", 4.0, skin);
    d.face(
        "M26 -22Q4 -22 -2 -6Q-10 -4 -20 -4Q-16 20 4 16Q16 12 14 -4Q16 -12 28 -11Z",
        skin,
    );
    d.score("M-12 -6l-3 18M-4 -6v22M4 -16l6 28", 2.0, 0xfff6e0);
    d.face(oval(31.0, -17.0, 10.0, 8.0), skin);
    d.eye(33.0, -18.0, 2.8);
}

pub fn sunfish(d: &mut Drawing, pose: Pose) {
    let skin = Tone::hex(0xa9bfdc);
    for side in [-1.0, 1.0] {
        d.with(
            scaled(1.0, side) * at(-16.0, -22.0, pose.wave(0.0) * 9.0),
            |d| d.face("M16 -2Q4 -26 -12 -36Q-16 -16 -14 4Z", skin.darker(0.2)),
        );
    }
    d.face(
        "M-28 -24Q-42 -24 -41 -14Q-49 -8 -43 0Q-49 8 -41 14Q-42 24 -28 24Z",
        skin.darker(0.2),
    );
    d.face(
        "M-32 -22C-10 -40 36 -32 46 2C36 32 -10 40 -32 22Q-36 0 -32 -22Z",
        skin,
    );
    d.mark("M-40 10Q4 18 48 4V40H-40Z", 0xeef4fc);
    d.score(
        "M-18 -14h.1M-6 -20h.1M-22 -2h.1M-10 -6h.1M6 -18h.1",
        4.6,
        WHITE.alpha(0.6),
    );
    d.with(at(8.0, 2.0, pose.wave(0.3) * 18.0), |d| {
        d.flat("M2 0Q-4 -12 -10 -7Q-12 2 2 0Z", skin.darker(0.25));
    });
    d.flat(dot(26.0, -7.0, 6.0), WHITE);
    d.eye(27.0, -7.0, 3.4);
    d.flat(oval(44.0, 3.0, 3.4, 3.8), 0xf5b0b8);
}

/// Too far off to have an outline.
pub fn whale_shadow(d: &mut Drawing, pose: Pose) {
    let (shade, beat) = (Tone::hex(0x070c26), pose.wave(0.0) * 9.0);
    let body = format!(
        "M170 -4C160 -34 80 -44 10 -34L-22 -30L-40 -40L-44 -25Q-100 -12 -138 {0}Q-156 {1} -182 {2}Q-168 {3} -166 {0}Q-170 {4} -180 {5}Q-154 {6} -138 {7}Q-80 26 10 34L52 35Q36 {8} 2 {9}Q62 {8} 88 33C140 28 172 16 170 -4Z",
        -4.0 + beat,
        -26.0 + beat * 1.4,
        -26.0 + beat * 1.8,
        -14.0 + beat * 1.5,
        10.0 + beat * 1.5,
        22.0 + beat * 1.8,
        20.0 + beat * 1.4,
        6.0 + beat,
        56.0 - beat * 0.4,
        64.0 - beat * 0.6,
    );
    d.spot(body, shade.alpha(0.72));
    d.line(
        "M164 -12C146 -32 80 -39 10 -30",
        3.0,
        Tone::hex(0x8fb8f0).alpha(0.4),
    );
    d.line(
        "M164 4Q130 8 108 4M152 14Q124 20 96 18M134 23Q114 27 94 26",
        1.8,
        Tone::hex(0x8fb8f0).alpha(0.25),
    );
    d.spot(dot(102.0, -3.0, 2.6), Tone::hex(0xc8e0ff).alpha(0.7));
}

pub fn dumbo_octopus(d: &mut Drawing, pose: Pose) {
    let (skin, flap) = (Tone::hex(0xffb08f), pose.wave(0.0));
    for side in [-1.0, 1.0] {
        d.with(
            scaled(side, 1.0) * at(18.0, -18.0, -20.0 + flap * 26.0),
            |d| {
                d.face(oval(12.0, 0.0, 14.0, 9.0), skin);
                d.mark(oval(13.0, 0.0, 8.0, 4.4), 0xff7f96);
            },
        );
    }
    d.with(scaled(1.0 + pose.wave(0.25) * 0.07, 1.0), |d| {
        d.face("M-22 4C-32 -44 32 -44 22 4Q26 16 35 22Q28 32 20 24Q14 36 6 27Q0 36 -7 27Q-15 36 -20 24Q-28 32 -35 22Q-26 16 -22 4Z", skin);
        d.score("M-14 14l-6 10M-4 16l-3 11M4 16l2 11M14 14l6 10", 1.6, skin.darker(0.25));
    });
    for x in [-8.0, 13.0] {
        d.eye(x, -4.0, 4.4);
    }
    d.line("M0 3Q2.5 6 5 3", 1.5, INK);
    d.emit(0.0, 0.0, 52.0, Emission::Glow(skin.alpha(0.35)));
}

pub fn oarfish(d: &mut Drawing, pose: Pose) {
    let red = Tone::hex(0xf5485f);
    let spine = |step: u8| {
        (
            130.0 - f32::from(step) * 7.0,
            pose.wave(f32::from(step) * 0.045) * (2.0 + f32::from(step) * 0.25),
        )
    };
    // A band between two distances from the spine, tapering to the tail.
    let ribbon = |above: f32, below: f32| {
        let side = |step: u8, by: f32| {
            format!(
                "{} {}",
                spine(step).0,
                spine(step).1 + by * (1.0 - f32::from(step) / 46.0)
            )
        };
        let points = (0..=40)
            .map(|it| side(it, above))
            .chain((0..=40).rev().map(|it| side(it, below)));
        format!("M{}Z", points.collect::<Vec<_>>().join("L"))
    };
    let head = spine(0).1;
    for (plume, reach) in [6.0, 16.0, 27.0, 38.0].into_iter().enumerate() {
        let (x, y) = (
            132.0 - reach + pose.wave(plume as f32 * 0.1) * 3.0,
            head - 44.0 + reach * 0.3,
        );
        d.limb(format!("M134 {}Q136 {y} {x} {y}", head - 8.0), 1.6, red);
    }
    d.limb(format!("M126 {}q-6 22 -30 26", head + 8.0), 1.4, red);
    d.flat(ribbon(-20.0, 0.0), red);
    d.face(ribbon(-12.0, 12.0), 0xdfeafc);
    for step in (4..36).step_by(3) {
        d.score(
            format!(
                "M{} {}v5",
                spine(step).0,
                spine(step).1 - f32::from(step % 2) * 5.0
            ),
            2.0,
            0x6f8fd0,
        );
    }
    d.with(at(130.0, head, 0.0), |d| {
        d.face(
            "M-3 -12Q14 -12 19 2L16 5L18 8Q8 14 -3 12Q-7 0 -3 -12Z",
            0xdfeafc,
        );
        d.eye(8.0, -2.0, 3.6);
    });
    d.emit(
        60.0,
        0.0,
        90.0,
        Emission::Glow(Tone::hex(0xb8d8ff).alpha(0.25)),
    );
}

pub fn yeti_crab(d: &mut Drawing, pose: Pose) {
    let (shell, fur) = (Tone::hex(0xfdf4ea), Tone::hex(0xffe2a0));
    d.shadow(36.0);
    for side in [-1.0_f32, 1.0] {
        d.with(scaled(side, 1.0), |d| {
            for (reach, lag) in [(24.0, 0.0), (32.0, 0.33), (40.0, 0.66)] {
                d.limb(format!("M10 -14Q{} -24 {} 0", reach - 4.0, reach + pose.wave(lag + side * 0.25) * 3.0), 3.4, shell.darker(0.1));
            }
            d.with(at(14.0, -22.0, 42.0 + pose.wave(side * 0.25) * 12.0), |d| {
                d.face("M-7 -30Q-12 -46 -3 -54L0 -42L5 -52Q12 -42 7 -30Z", shell);
                d.face("M-4 0L-11 -4L-7 -8L-14 -13L-8 -16L-14 -23L-8 -24L-11 -33L0 -30L11 -33L8 -24L14 -23L8 -16L14 -13L7 -8L11 -4L4 0Z", fur);
                d.score("M-3 -8l-2 -5M3 -14l2 -5M-2 -20l-2 -5", 1.2, fur.darker(0.3));
            });
        });
    }
    d.face(oval(0.0, -20.0, 20.0, 15.0), shell);
    d.line("M-10 -22q3 -4 6 0M4 -22q3 -4 6 0M-3 -15q3 3 6 0", 1.7, INK);
}

pub fn nautilus(d: &mut Drawing, pose: Pose) {
    let (rust, flesh) = (Tone::hex(0xd9693c), Tone::hex(0xffd0b0));
    d.with(at(0.0, 0.0, pose.wave(0.0) * 4.0), |d| {
        for arm in 0..6_u8 {
            let (y, sway) = (
                8.0 + f32::from(arm) * 3.2,
                pose.wave(f32::from(arm) * 0.15) * 3.5,
            );
            d.limb(
                format!(
                    "M24 {y}q14 {sway} {} {}",
                    26.0 - f32::from(arm) * 1.5,
                    f32::from(arm) * 2.2 - 4.0 - sway
                ),
                2.4,
                flesh,
            );
        }
        d.face(oval(22.0, 14.0, 14.0, 14.0), flesh);
        d.face(
            "M16 32C-24 44 -48 8 -32 -18C-16 -42 24 -36 26 -8Q14 -2 8 4Q8 20 16 32Z",
            0xfff6e8,
        );
        for stripe in 0..9_u8 {
            d.with(at(-2.0, -4.0, 55.0 - f32::from(stripe) * 26.0), |d| {
                d.mark("M0 -10Q6 -22 -4 -44L8 -44Q11 -22 0 -10Z", rust);
            });
        }
        d.score(
            "M8 4C-6 10 -16 -4 -6 -11C1 -15 7 -7 1 -4",
            2.0,
            rust.darker(0.4),
        );
        d.face("M8 2Q22 -16 42 6Q26 4 8 8Z", rust.darker(0.1));
        d.flat(dot(22.0, 14.0, 5.4), WHITE);
        d.spot(dot(22.5, 14.0, 2.4), INK);
    });
}
