use super::Pose;
use crate::art::drawing::{Drawing, Emission, at, dot, oval, scaled};
use crate::art::scenery::{barnacles, starfish, tuft};
use crate::art::tone::{INK, Tone, WHITE};

pub fn bubble_stone(d: &mut Drawing, pose: Pose) {
    let stone = pose.tone([0x9db4d6, 0xb9aed6, 0x8fbfc4, 0xc9c0b4]);
    let breath = pose.wave(0.0) * 0.05;
    d.shadow(17.0);
    d.with(scaled(1.15 - breath, 1.15 + breath), |d| {
        d.face(
            pose.pick([
                "M-18 -4C-22 -20 -10 -30 1 -30C14 -30 22 -18 18 -4Q0 5 -18 -4Z",
                "M-20 -4C-22 -18 -12 -26 -2 -26C12 -28 23 -16 20 -4Q0 5 -20 -4Z",
                "M-16 -4C-20 -18 -10 -33 0 -33C11 -33 20 -18 16 -4Q0 5 -16 -4Z",
                "M-19 -4C-20 -14 -14 -28 3 -28C17 -28 21 -14 18 -4Q0 5 -19 -4Z",
            ]),
            stone,
        );
        if pose.variant.is_multiple_of(2) {
            d.mark(
                "M-22 -17Q-14 -16 -11 -22Q-5 -20 -3 -26L0 -36L-22 -36Z",
                0x7cc576,
            );
        }
        d.mark(oval(5.0, -24.0, 4.0, 2.0), stone.darker(0.5));
        for side in [-1.0, 1.0] {
            d.mark(
                oval(side * 11.5, -8.5, 3.4, 2.2),
                Tone::hex(0xff8fa3).alpha(0.8),
            );
        }
        for side in [-1.0, 1.0] {
            d.spot(oval(side * 6.5, -13.0, 2.3, 2.8), INK);
        }
        d.line("M-2.5 -8Q0 -5.5 2.5 -8", 1.6, INK);
    });
    d.emit(6.0, -32.0, 52.0, Emission::Bubbles);
}

pub fn guppy(d: &mut Drawing, pose: Pose) {
    let fin = pose.tone([0xff6f91, 0x4f9dff, 0xff9d3c, 0xb57bff]);
    let body = pose.tone([0xffe08a, 0xd9f6ff, 0xfff1c2, 0xffd9ec]);
    let beat = pose.wave(0.0);
    d.with(at(5.0, -54.0, beat * 2.0), |d| {
        d.with(at(-8.0, 0.0, beat * 11.0) * scaled(0.9 + 0.12 * pose.wave(0.25), 1.0), |d| {
            d.face("M3 0C-4 -8 -12 -17 -22 -16Q-28 -9 -24 -4Q-28 1 -24 5Q-27 11 -21 16C-12 16 -4 8 3 0Z", fin);
            d.mark("M-19 -20Q-15 0 -19 20L-32 20L-32 -20Z", fin.lighter(0.5));
            d.score("M-2 0L-20 -9M-2 0L-21 0M-2 0L-19 9", 1.1, fin.darker(0.25));
        });
        d.flat("M9 -8Q2 -19 -7 -15Q-3 -11 -4 -5Z", fin);
        d.face("M23 1C20 -8 11 -11 4 -10C-3 -9 -8 -5 -11 0C-7 6 -1 10 7 10C14 10 21 7 23 1Z", body);
        d.mark("M-12 -8L0 -11Q4 0 -1 11L-12 8Z", fin.alpha(0.65));
        d.spot(format!("M8 3Q3 {} 1 {}Q6 9 9 5Z", 3.0 + beat, 7.0 + beat * 2.0), fin);
        d.eye(15.0, -2.0, 3.1);
    });
}

pub fn jar(d: &mut Drawing, pose: Pose) {
    let clay = pose.tone([0xe88a50, 0x58a0e0, 0xfaecc8, 0xe06a62]);
    let paint = pose.tone([0xffecc4, 0xf2f8ff, 0x3fb0a8, 0xffd98a]);
    // A storage pot, a ginger jar, a teapot and an amphora.
    let (wide, tall) = pose.pick([(1.0, 1.0), (0.92, 0.92), (0.92, 0.74), (0.74, 1.24)]);
    d.shadow(36.0 * wide);
    d.with(scaled(wide, tall), |d| {
        for side in pose.pick([&[-1.0, 1.0][..], &[], &[], &[-1.0, 1.0]]) {
            let handle = "M16 -68C38 -78 45 -58 31 -50";
            d.with(scaled(*side, 1.0), |d| {
                d.limb(handle, 5.0, clay.darker(0.08));
            });
        }
        if pose.variant == 2 {
            d.limb("M-30 -54C-58 -66 -58 -20 -32 -20", 6.0, paint);
            d.face("M30 -14Q52 -22 50 -50L60 -70L49 -68Q40 -56 32 -44Z", clay);
        }
        d.face(
            "M-19 0C-33 -7 -39 -22 -38 -36C-37 -53 -25 -61 -16 -65L-17 -75L17 -75L16 -65\
             C25 -61 37 -53 38 -36C39 -22 33 -7 19 0Q0 4 -19 0Z",
            clay,
        );
        d.mark("M-42 -56Q0 -46 42 -56L42 -42Q0 -31 -42 -42Z", paint);
        let pattern = pose.pick([
            "M-36 -45l6 -5l6 8l6 -6l6 8l6 -7l6 7l6 -7l6 7l6 -8l6 6l6 -8l6 5",
            "M-36 -46q6 -6 9 0t9 2t9 1t9 0t9 0t9 -1t9 -2t9 -1",
            "M-28 -46h1M-17 -44h1M-6 -43h1M5 -43h1M16 -44h1M27 -46h1",
            "M-40 -49Q0 -38 40 -49",
        ]);
        d.score(pattern, pose.pick([2.6, 2.6, 5.5, 3.0]), clay);
        d.score("M-29 -33Q-30 -22 -24 -14", 3.5, WHITE.alpha(0.4));
        let (x, y) = pose.pick([(0.0, -78.0), (20.0, -72.0), (55.0, -72.0), (0.0, -78.0)]);
        d.emit(x, y, 50.0, Emission::Bubbles);
        if matches!(pose.variant, 1 | 2) {
            d.face(dot(0.0, -94.0, 6.0), 0xffcf5c);
            d.face("M-28 -66Q-24 -88 0 -90Q24 -88 28 -66Q0 -58 -28 -66Z", paint);
        } else {
            d.face(oval(0.0, -75.0, 22.0, 7.5), clay.lighter(0.2));
            d.spot(oval(0.0, -75.5, 15.0, 3.8), clay.darker(0.72));
        }
    });
    d.door(
        0.0,
        1.0,
        pose.pick([21.0, 20.0, 17.0, 18.0]),
        clay.lighter(0.35),
    );
    match pose.variant {
        0 => tuft(d, -30.0, 2.0, 0.55, 0x5cbf72),
        1 => starfish(d, 24.0, -15.0, 10.0, 0xff8c69),
        2 => barnacles(d, -24.0, -4.0),
        _ => d.window(0.0, -55.0, 6.0),
    }
}

pub fn rowboat(d: &mut Drawing, pose: Pose) {
    let hull = pose.tone([0x4aa3df, 0xe8705f, 0x56bfa5, 0xf2c14e]);
    let (wood, cream) = (Tone::hex(0xc98f56), Tone::hex(0xfff3d6));
    d.shadow(80.0);
    d.with(at(0.0, 0.0, pose.pick([2.0, -2.0, 3.0, 0.0])), |d| {
        d.flat("M-84 -60Q0 -76 78 -54L72 -30L-66 -30Z", wood.darker(0.35));
        d.score(
            "M-50 -70v40M-20 -70v40M10 -70v40M40 -70v40",
            2.0,
            wood.darker(0.55),
        );
        d.limb("M-84 -60Q0 -76 78 -54", 4.0, cream.darker(0.12));
        d.flat("M-36 -66L-20 -67L-26 -38L-44 -40Z", wood);
        d.flat("M34 -63L50 -60L46 -40L28 -38Z", wood);
        d.with(at(2.0, -36.0, pose.pick([32.0, -24.0, 44.0, 20.0])), |d| {
            d.limb("M0 0V-44", 4.5, wood.lighter(0.2));
            d.face(
                "M-3 -38Q-9 -48 -8 -68Q0 -74 8 -68Q9 -48 3 -38Z",
                wood.lighter(0.25),
            );
            d.mark("M-12 -62h24v7h-24Z", hull);
        });
        d.face(
            "M-87 -62Q-44 -38 16 -39Q54 -40 80 -53L74 -13Q70 0 52 2L-38 2C-66 -2 -82 -30 -87 -62Z",
            hull,
        );
        d.mark("M-80 -22Q-30 -6 20 -8Q54 -9 82 -17V8H-80Z", cream);
        d.score(
            "M-86 -43Q-40 -22 18 -24Q54 -25 80 -35",
            1.8,
            hull.darker(0.35),
        );
        d.limb("M-87 -62Q-44 -38 16 -39Q54 -40 80 -53", 5.5, cream);
        d.limb("M-84 -52L-89 -72", 6.5, wood);
        d.limb(dot(50.0, -25.0, 10.0), 6.0, cream);
        d.line(
            "M43 -32l1 -1M57 -32l-1 -1M43 -18l1 1M57 -18l-1 1",
            6.0,
            0xf0524f,
        );
    });
    d.door(-14.0, 2.0, 22.0, wood);
    tuft(d, 72.0, 3.0, 0.6, 0x5cbf72);
    starfish(
        d,
        -56.0,
        -9.0,
        10.0,
        pose.tone([0xff8c69, 0xffd166, 0xff7fa8, 0xef6f6c]),
    );
}
