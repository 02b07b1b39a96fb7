use super::Pose;
use crate::art::drawing::{Drawing, Emission, Outline, at, dot, oval, scaled, slab};
use crate::art::scenery::{barnacles, glow_bulbs};
use crate::art::tone::{INK, Tone, WHITE};

pub fn moon_jelly(d: &mut Drawing, pose: Pose) {
    let bell = pose.tone([0xc4e4ff, 0xe0ccff, 0xb8f5f0, 0xffd1ec]);
    let squeeze = pose.wave(0.0);
    d.with(at(0.0, -76.0 - pose.wave(0.2) * 2.5, 0.0), |d| {
        for strand in [-13.0_f32, -6.5, 0.0, 6.5, 13.0] {
            let (x, sway) = (strand * (1.0 - squeeze * 0.1), pose.wave(0.3 + strand * 0.02) * 4.0);
            let length = 32.0 - strand.abs() * 0.7;
            let path = format!("M{x} 0q{sway} {0} 0 {1}t0 {1}", length / 4.0, length / 2.0);
            let frilled = strand.abs() == 6.5;
            d.line(path, if frilled { 3.4 } else { 1.6 }, bell.alpha(0.8));
        }
        d.with(scaled(1.0 - squeeze * 0.11, 1.0 + squeeze * 0.11), |d| {
            d.face(
                "M-20 0C-22 -16 -11 -23 0 -23C11 -23 22 -16 20 0Q15 6 10 2Q5 7 0 3Q-5 7 -10 2Q-15 6 -20 0Z",
                bell.alpha(0.92),
            );
            let clover = [(-6.5, -9.0), (6.5, -9.0), (-2.6, -14.5), (2.6, -14.5)];
            let rings: Outline = clover.into_iter().map(|(x, y)| oval(x, y, 3.2, 2.6)).collect();
            d.score(rings, 1.8, 0xee8fd0);
            d.score("M-22 -1Q0 4 22 -1", 3.0, WHITE.alpha(0.7));
        });
        d.emit(0.0, -6.0, 42.0, Emission::Glow(bell.mix(0x4f8fff, 0.5).alpha(0.55)));
    });
}

pub fn anglerfish(d: &mut Drawing, pose: Pose) {
    let skin = pose.tone([0x7a68c4, 0x5f7fc4, 0x9a62b5, 0x4f8fa8]);
    let (beat, lure) = (pose.wave(0.0), Tone::hex(0xb8ffe8));
    d.with(at(-2.0, -50.0, 0.0), |d| {
        d.with(at(-17.0, 1.0, beat * 14.0), |d| {
            d.flat("M3 0L-12 -11Q-9 -4 -13 0Q-9 4 -12 11Z", skin.lighter(0.2));
        });
        d.flat("M-14 -9L-15 -19L-9 -15L-7 -23L-1 -16Z", skin.lighter(0.2));
        let (x, y) = (27.0 + pose.wave(0.3) * 1.5, -22.0 + pose.wave(0.1) * 2.0);
        d.limb(format!("M6 -16C8 -34 24 -36 {x} {y}"), 1.6, skin.lighter(0.3));
        d.face("M-20 1C-17 -12 -7 -18 3 -18C13 -18 20 -12 21 -3L24 4C22 14 12 18 2 18C-8 18 -17 12 -20 1Z", skin);
        d.mark("M24 -4L2 3Q10 13 26 6Z", INK);
        d.mark("M8 1l2.6 5l1.6 -6.4ZM14 -1l2.6 6l1.6 -7.4ZM11 10l2.4 -5l2 5.4ZM18 10l2.4 -7l2 6Z", WHITE);
        d.with(at(-5.0, 5.0, pose.wave(0.4) * 16.0), |d| {
            d.spot("M1 0L-8 -3Q-10 3 -6 7Z", skin.lighter(0.4));
        });
        d.spot(dot(9.0, -8.0, 4.8), 0xfff7d1);
        d.spot(dot(10.2, -8.0, 2.5), INK);
        d.spot(dot(x, y + 2.0, 4.6), lure);
        d.spot(dot(x, y + 2.0, 2.6), WHITE);
        d.emit(27.0, -20.0, 30.0, Emission::Glow(Tone::hex(0x5fffd0)));
    });
}

pub fn diving_bell(d: &mut Drawing, pose: Pose) {
    let metal = pose.tone([0xe8ae3f, 0xd97a52, 0x58b5b0, 0xb8c8e0]);
    let trim = pose.tone([0xb57a2e, 0xf5c878, 0xe0ad48, 0xd9604f]);
    // A bell, a sphere, a squat dome and a capsule, each with the heights of its top and porthole.
    let (hull, top, port) = pose.pick([
        ("M-35 -6C-29 -22 -31 -40 -29 -54C-27 -74 -14 -82 0 -82C14 -82 27 -74 29 -54C31 -40 29 -22 35 -6Z", -82.0, -55.0),
        ("M-20 -6C-48 -24 -38 -74 0 -74C38 -74 48 -24 20 -6Z", -74.0, -48.0),
        ("M-37 -6C-39 -40 -26 -62 0 -62C26 -62 39 -40 37 -6Z", -62.0, -43.0),
        ("M-24 -6V-60C-24 -90 24 -90 24 -60V-6Z", -82.0, -58.0),
    ]);
    let (foot, radius) = pose.pick([(38.0, 15.5), (26.0, 16.0), (40.0, 12.0), (29.0, 13.0)]);
    d.shadow(foot);
    d.with(at(0.0, 0.0, pose.pick([0.0, 4.0, -2.0, -5.0])), |d| {
        d.limb(dot(0.0, top - 12.0, 7.5), 3.6, 0x9aa8c4);
        if pose.variant == 3 {
            d.limb("M14 -74C42 -88 44 -50 37 -30Q33 -14 41 -2", 3.6, 0x9a7fb0);
        }
        d.face(slab([-12.0, top - 7.0, 12.0, top + 6.0], 4.0), trim);
        d.face(hull, metal);
        d.score("M-40 -33Q0 -23 40 -33", 6.5, trim);
        d.score(
            "M-24 -30h.1M-15 -28.6h.1M15 -28.6h.1M24 -30h.1",
            3.0,
            metal.lighter(0.6),
        );
        d.score(
            format!("M-21 {port}Q-21 {} -12 {}", top + 16.0, top + 9.0),
            3.2,
            WHITE.alpha(0.5),
        );
        d.face(
            format!("M-{foot} -11Q0 -4 {foot} -11V-2Q0 6 -{foot} -2Z"),
            trim,
        );
        d.face(dot(0.0, port, radius), trim);
        d.flat(dot(0.0, port, radius * 0.68), 0xffe9a8);
        d.score(
            format!("M0 {}v24M-12 {port}h24", port - 12.0),
            1.8,
            trim.darker(0.2),
        );
        d.emit(10.0, top - 6.0, 50.0, Emission::Bubbles);
        d.emit(
            0.0,
            port,
            36.0,
            Emission::Glow(Tone::hex(0xffc45c).alpha(0.55)),
        );
    });
    d.door(0.0, 2.0, 17.0, trim.lighter(0.2));
    if pose.variant == 2 {
        barnacles(d, -28.0, -8.0);
    }
}

pub fn whale_fall(d: &mut Drawing, pose: Pose) {
    let bone = pose.tone([0xeef0e6, 0xe2ebf5, 0xf2e8d5, 0xe6e2f2]);
    let glow = pose.tone([0x6ff0d9, 0xff9ad5, 0x8fc4ff, 0xc9f57a]);
    let ribs = [
        (-72.0, -66.0),
        (-50.0, -88.0),
        (-26.0, -102.0),
        (16.0, -107.0),
        (38.0, -98.0),
    ];
    d.shadow(125.0);
    d.haze(oval(-8.0, -30.0, 70.0, 56.0), glow.alpha(0.3));
    for (x, y) in ribs {
        let far = format!("M{x} {y}Q{} {} {} -14", x + 26.0, y * 0.6, x + 14.0);
        d.limb(far, 5.0, bone.mix(0x35508a, 0.55));
    }
    d.face(
        "M-116 -16Q-124 -40 -143 -44Q-141 -26 -131 -16Q-142 -10 -144 2Q-126 2 -116 -16Z",
        bone.darker(0.1),
    );
    d.limb(
        "M-120 -15C-92 -22 -78 -78 -32 -102Q14 -120 58 -86",
        7.0,
        bone.darker(0.14),
    );
    for (x, y) in ribs {
        let near = format!(
            "M{x} {y}C{0} {1} {0} {2} {3} 0",
            x - 24.0,
            y * 0.75,
            y * 0.25,
            x - 8.0
        );
        d.limb(near, 7.0, bone);
    }
    let spine = [
        (-108.0, -22.0, -32.0, 0.6),
        (-96.0, -33.0, -48.0, 0.7),
        (-85.0, -48.0, -56.0, 0.8),
        (-72.0, -66.0, -52.0, 0.9),
        (-52.0, -88.0, -40.0, 1.0),
        (-28.0, -103.0, -22.0, 1.0),
        (-5.0, -108.0, -4.0, 1.0),
        (18.0, -106.0, 12.0, 1.0),
        (39.0, -98.0, 28.0, 0.9),
    ];
    for (x, y, turn, size) in spine {
        d.with(at(x, y, turn) * scaled(size, size), |d| {
            d.face(
                "M-8 5V-5L-4 -7L-5 -18Q0 -21 2 -17L5 -7L8 -5V5Q0 9 -8 5Z",
                bone,
            );
        });
    }
    d.face(
        "M52 -24Q96 -6 140 -16Q144 -6 132 -1Q90 8 54 -2Q44 -12 52 -24Z",
        bone.darker(0.08),
    );
    d.face("M44 -70C46 -96 76 -98 94 -80C112 -62 134 -48 143 -30Q140 -22 126 -24Q92 -32 74 -24C52 -20 42 -44 44 -70Z", bone);
    d.score(
        "M92 -70Q112 -50 132 -36M60 -86l5 9l-4 6",
        1.8,
        bone.darker(0.35),
    );
    d.flat(oval(70.0, -52.0, 11.0, 12.5), 0x1c2452);
    d.spot(dot(71.0, -50.0, 4.2), glow);
    d.emit(71.0, -50.0, 30.0, Emission::Glow(glow.alpha(0.7)));
    d.emit(-10.0, -24.0, 64.0, Emission::Lamp(glow.alpha(0.7)));
    for (x, size) in [(-98.0, 0.7), (-14.0, 0.9), (44.0, 0.7)] {
        glow_bulbs(d, x, 3.0, size, glow);
    }
}
