//! Visitors to the shallows, the reef and the top of the forest.

use crate::art::drawing::{Drawing, Emission, at, dot, oval, scaled};
use crate::art::kinds::Pose;
use crate::art::tone::{INK, Tone, WHITE};

const BLUSH: Tone = Tone::hex(0xff8fa3).alpha(0.7);

pub fn sea_turtle(d: &mut Drawing, pose: Pose) {
    let (skin, shell) = (Tone::hex(0x8fd08a), Tone::hex(0xb8793f));
    let flipper = |d: &mut Drawing, x, y, turn, size, tone| {
        d.with(at(x, y, turn) * scaled(size, size), |d| {
            d.face("M6 -4Q8 22 -30 36Q-22 14 -10 -4Z", tone);
            d.score("M-3 8h.1M-8 17h.1M-16 24h.1", 3.6, skin.darker(0.3));
        });
    };
    flipper(
        d,
        24.0,
        6.0,
        -20.0 + pose.wave(0.12) * 22.0,
        0.8,
        skin.darker(0.2),
    );
    flipper(d, -34.0, 6.0, 30.0 + pose.wave(0.3) * 12.0, 0.6, skin);
    d.face("M28 -6Q42 -8 48 -16Q66 -22 72 -6Q70 6 52 6L28 12Z", skin);
    d.score("M62 0Q67 0 71 -4", 1.6, INK);
    d.eye(59.0, -9.0, 3.2);
    d.face("M-44 4Q0 28 40 6Z", 0xfbe9b8);
    d.face("M-50 4C-38 -36 26 -42 42 4Q0 14 -50 4Z", shell);
    d.score("M-48 -2Q0 6 42 -3M-28 0L-22 -13L-6 -16L0 3M-6 -16L2 -32M-22 -13L-30 -22M-6 -16L16 -15L22 1M16 -15L24 -24", 2.2, 0xf7d99a);
    flipper(d, 20.0, 10.0, 8.0 + pose.wave(0.0) * 26.0, 1.0, skin);
}

pub fn hermit_crab(d: &mut Drawing, pose: Pose) {
    let red = Tone::hex(0xf5694a);
    d.shadow(30.0);
    for (x, lag) in [(-2.0, 0.0), (8.0, 0.5), (17.0, 0.25)] {
        d.limb(
            format!("M{x} -16q11 -6 {} 16", 9.0 + pose.wave(lag) * 4.0),
            3.6,
            red.darker(0.12),
        );
    }
    for x in [16.0, 25.0] {
        d.limb(format!("M{} -24L{x} -42", x - 4.0), 2.6, red);
        d.flat(dot(x, -44.0, 4.8), WHITE);
        d.spot(dot(x + 1.2, -44.0, 2.4), INK);
    }
    d.face(oval(12.0, -20.0, 15.0, 10.0), red);
    d.with(at(-8.0, -26.0, pose.wave(0.0) * 3.0), |d| {
        d.face("M16 -8Q14 -26 -4 -26Q-10 -34 -20 -31L-36 -36L-30 -19Q-32 -8 -25 -3Q-22 20 4 20Q4 0 16 -8Z", 0xffe6d0);
        d.score("M-4 -26Q-8 -8 -25 -3M-20 -31Q-20 -22 -30 -19M9 -20Q2 6 -16 14", 3.6, 0xd98fc0);
    });
    d.with(at(28.0, -15.0, pose.wave(0.2) * 8.0), |d| {
        d.face("M-5 0Q0 -13 16 -7L8 -1L16 3Q4 12 -5 0Z", red);
    });
}

pub fn dolphin(d: &mut Drawing, pose: Pose) {
    let (skin, beat) = (Tone::hex(0x7fa8dc), pose.wave(0.0));
    d.with(at(0.0, 0.0, -beat * 3.0), |d| {
        d.with(at(-52.0, 6.0, beat * 14.0), |d| {
            d.face(
                "M8 -9L-14 0Q-24 -14 -36 -12Q-30 -2 -27 4Q-32 10 -34 20Q-22 18 -14 8L8 6Z",
                skin,
            );
        });
        d.face("M12 -22Q0 -42 -18 -42Q-10 -32 -16 -18Z", skin.darker(0.1));
        d.face(
            "M-56 0C-30 -26 30 -36 54 -10Q58 -4 72 -1Q76 6 66 7C30 24 -20 18 -56 12Z",
            skin,
        );
        d.mark("M-60 12Q0 0 40 4Q60 1 78 3V30H-60Z", 0xf0f6ff);
        d.score("M70 3Q56 5 49 0", 1.6, INK);
        d.with(at(20.0, 10.0, beat * 8.0), |d| {
            d.face("M8 -2Q4 16 -14 20Q-8 8 -8 -2Z", skin);
        });
        d.eye(44.0, -6.0, 3.0);
    });
    d.emit(30.0, -26.0, 40.0, Emission::Bubbles);
}

pub fn pufferfish(d: &mut Drawing, pose: Pose) {
    let (skin, puff) = (Tone::hex(0xffd35c), 1.0 + pose.wave(0.0) * 0.05);
    d.with(at(-28.0, 0.0, pose.wave(0.2) * 16.0), |d| {
        d.flat("M4 0L-16 -12Q-21 0 -16 12Z", 0xff9a4d);
    });
    d.with(scaled(puff, puff), |d| {
        for spine in 0..16_u8 {
            d.with(at(0.0, 0.0, f32::from(spine) * 22.5), |d| {
                d.flat("M-4 -27L0 -38L4 -27Z", 0xfff0c8);
            });
        }
        d.face(dot(0.0, 0.0, 30.0), skin);
        d.mark("M-32 4Q0 16 32 4V32H-32Z", 0xfff8e4);
        d.score(
            "M-16 -16h.1M-5 -22h.1M-22 -5h.1M-8 -10h.1M7 -22h.1",
            4.6,
            0xc9883c,
        );
        d.mark(oval(13.0, 7.0, 5.0, 3.0), BLUSH);
        d.flat(dot(15.0, -7.0, 7.5), WHITE);
        d.eye(16.5, -7.0, 4.2);
        d.flat(oval(29.0, 4.0, 3.6, 4.4), 0xff8f7a);
        d.with(at(-4.0, 5.0, pose.wave(0.4) * 25.0), |d| {
            d.flat("M2 0L-11 -7Q-14 0 -11 7Z", 0xff9a4d);
        });
    });
}

pub fn manta(d: &mut Drawing, pose: Pose) {
    let (back, flap) = (Tone::hex(0x44598f), pose.wave(0.0));
    d.limb(
        format!("M-40 0Q-70 {} -104 {}", flap * 6.0, pose.wave(0.3) * 9.0),
        2.4,
        back,
    );
    for (y, curl) in [(-9.0, -3.0), (9.0, 3.0)] {
        d.limb(
            format!("M40 {y}q14 {curl} 19 {}", -curl),
            6.0,
            back.lighter(0.2),
        );
    }
    let (far, near) = (-40.0 - flap * 9.0, 44.0 - flap * 16.0);
    d.face(
        format!(
            "M48 -9Q26 -22 -22 {far}Q-12 -18 -34 -8L-48 -6V6L-34 9Q-16 20 -30 {near}Q24 30 48 9Z"
        ),
        back,
    );
    d.mark(
        "M30 -8Q14 -26 -4 -22Q8 -14 10 -5ZM30 8Q12 30 -8 26Q8 16 10 5Z",
        0xdfe9fa,
    );
    d.score("M-40 0H20", 5.0, back.darker(0.2));
    d.score(
        "M-10 -12h.1M-18 -5h.1M-14 14h.1M-22 6h.1",
        2.6,
        WHITE.alpha(0.6),
    );
    d.flat(dot(39.0, 9.0, 3.8), WHITE);
    d.spot(dot(39.6, 9.0, 2.2), INK);
}

pub fn octopus(d: &mut Drawing, pose: Pose) {
    let skin = Tone::hex(0xe86a9f);
    d.shadow(44.0);
    for (arm, reach) in [-0.6_f32, 0.6, -1.0, 1.0, -0.25, 0.25]
        .into_iter()
        .enumerate()
    {
        let (end, lift) = (
            reach * 44.0 + pose.wave(arm as f32 * 0.3) * 5.0,
            12.0 + pose.wave(arm as f32 * 0.2) * 4.0,
        );
        let path = format!(
            "M{} -30C{} -2 {end} 4 {} {}q{} -6 {} 0",
            reach * 12.0,
            reach * 16.0,
            end + reach * 8.0,
            -lift,
            -reach * 3.0,
            -reach * 8.0
        );
        d.limb(path, 7.0, if arm < 2 { skin.darker(0.2) } else { skin });
    }
    d.with(at(0.0, -26.0 + pose.wave(0.0) * 1.5, -6.0), |d| {
        d.face(
            "M-18 2Q-16 -8 -24 -20C-34 -58 28 -62 24 -20Q18 -8 19 2Q0 8 -18 2Z",
            skin,
        );
        d.score("M-12 -36h.1M-2 -42h.1M-17 -26h.1", 5.0, skin.lighter(0.45));
        for x in [-3.0, 13.0] {
            d.flat(dot(x, -13.0, 5.6), WHITE);
            d.eye(x + 1.2, -13.0, 3.2);
        }
    });
}

pub fn sea_otter(d: &mut Drawing, pose: Pose) {
    let (fur, cream, kick) = (Tone::hex(0x9a6a48), Tone::hex(0xf5e2c4), pose.wave(0.0));
    d.with(at(0.0, 0.0, kick * 2.5), |d| {
        d.with(at(-42.0, 6.0, kick * 10.0), |d| {
            d.face("M6 -7Q-20 -8 -32 -2Q-20 9 6 8Z", fur.darker(0.15));
        });
        d.with(at(-34.0, -4.0, -kick * 14.0), |d| {
            d.face("M8 4Q-12 -2 -12 -22Q2 -24 10 -6Z", fur.darker(0.25));
        });
        d.face(oval(-4.0, 4.0, 44.0, 19.0), fur);
        d.mark(oval(2.0, -10.0, 32.0, 10.0), fur.lighter(0.3));
        for x in [27.0, 57.0] {
            d.flat(dot(x, -20.0, 4.6), fur);
        }
        d.face(oval(42.0, -8.0, 19.0, 17.0), cream);
        d.mark(oval(42.0, -1.0, 9.0, 6.5), WHITE);
        d.eye(34.5, -11.0, 2.5);
        d.eye(49.5, -11.0, 2.5);
        d.spot("M38 -6H46L42 -1Z", INK);
        d.line(
            "M37 2Q40 4 42 0Q44 4 47 2M32 -2L22 -3M52 -2L62 -3",
            1.1,
            INK,
        );
        d.face(oval(4.0, -20.0 - kick.max(0.0) * 3.0, 9.0, 7.0), 0xa8bcd9);
        d.limb("M20 2Q12 -4 9 -14", 7.0, fur.darker(0.15));
    });
}
