//! The special houses, which are bought with pearls.

use super::Pose;
use crate::art::drawing::{Drawing, Emission, Outline, archway, at, dot, oval, scaled, slab};
use crate::art::scenery::{
    barnacles, crystals, glow_bulbs, sea_fan, sponges, sprig, starfish, tuft,
};
use crate::art::tone::{INK, Tone, WHITE};

const GOLD: Tone = Tone::hex(0xffcf5c);
const LAMP: Tone = Tone::hex(0xffe39a);

fn pearl(d: &mut Drawing, x: f32, y: f32, radius: f32) {
    d.face(dot(x, y, radius), 0xfff6fb);
    d.mark(
        oval(
            x + radius * 0.3,
            y + radius * 0.5,
            radius * 0.8,
            radius * 0.5,
        ),
        Tone::hex(0xc9b8f5).alpha(0.55),
    );
    d.mark(
        dot(x - radius * 0.35, y - radius * 0.4, radius * 0.26),
        WHITE,
    );
}

pub fn sandcastle(d: &mut Drawing, pose: Pose) {
    let (sand, roof) = (
        Tone::hex(0xf7d08a),
        pose.tone([0xff7f96, 0x58b0ec, 0xa98bff, 0x4fd0b0]),
    );
    let tower = |d: &mut Drawing, x: f32, half: f32, top: f32, spire: f32, tone: Tone| {
        d.with(at(x, 0.0, 0.0), |d| {
            d.face(
                format!(
                    "M{} 0L{} {top}H{half}L{} 0Q0 5 {} 0Z",
                    -half - 4.0,
                    -half,
                    half + 4.0,
                    -half - 4.0
                ),
                tone,
            );
            let courses = format!(
                "M-30 {}Q0 {} 30 {}m-60 22q30 7 60 0m-60 22q30 7 60 0",
                top + 30.0,
                top + 37.0,
                top + 30.0
            );
            d.score(courses, 1.6, tone.darker(0.22));
            // Each roof is a spiral shell.
            let (wide, tip) = (half + 6.0, top - spire);
            d.face(
                format!(
                    "M{} {top}Q{} {} 0 {tip}Q{} {} {wide} {top}Q0 {} {} {top}Z",
                    -wide,
                    -half * 0.5,
                    top - spire * 0.4,
                    half * 0.5,
                    top - spire * 0.4,
                    top + 9.0,
                    -wide
                ),
                roof,
            );
            for turn in [0.12, 0.42, 0.7] {
                d.score(
                    format!("M-30 {}q30 2 60 -18", top - spire * turn + 8.0),
                    3.6,
                    roof.lighter(0.7),
                );
            }
            pearl(d, 0.0, tip - 1.0, 3.6);
            d.flat(archway(0.0, top + 26.0, half * 0.6, 15.0), LAMP);
            d.emit(0.0, top + 19.0, 22.0, Emission::Lamp(LAMP));
        });
    };
    d.shadow(88.0);
    tower(d, -36.0, 13.0, -108.0, 34.0, sand.darker(0.1));
    tower(d, 38.0, 12.0, -96.0, 32.0, sand.darker(0.1));
    d.limb("M0 -172V-196", 2.2, 0xfff3d6);
    d.flat(
        "M1 -197Q14 -200 18 -193T32 -190Q24 -183 16 -185T1 -183Z",
        0xf0524f,
    );
    tower(d, 0.0, 20.0, -128.0, 44.0, sand);
    d.face(
        "M-62 0V-66h11v8h11v-8h11v8h11v-8h11v8h14v-8h11v8h11v-8h11v8h11v-8h11V0Q0 7 -62 0Z",
        sand.lighter(0.12),
    );
    d.score(
        "M-50 -44h14m8 0h12M22 -44h14M-44 -28h12M30 -26h14M-46 -12h10M26 -12h12",
        1.8,
        sand.darker(0.22),
    );
    tower(d, -68.0, 15.0, -66.0, 36.0, sand);
    tower(d, 68.0, 15.0, -58.0, 36.0, sand);
    d.door(0.0, 4.0, 26.0, roof.lighter(0.5));
    d.flat(
        "M0 -37L-11 -48Q-9 -56 -4 -54Q0 -59 4 -54Q9 -56 11 -48Z",
        0xfff4f0,
    );
    d.score("M0 -38L-4 -54M0 -38L4 -54", 1.2, roof);
    starfish(d, -34.0, -14.0, 11.0, 0xff8c69);
    tuft(d, 88.0, 4.0, 0.55, 0x5cbf72);
    d.emit(0.0, -173.0, 20.0, Emission::Glint);
    d.emit(-68.0, -104.0, 60.0, Emission::Bubbles);
}

pub fn pearl_clam(d: &mut Drawing, pose: Pose) {
    let shell = pose.tone([0xb79af5, 0xff9ec0, 0x7fc8f5, 0xffb48a]);
    let mantle = pose.tone([0x3fd0d0, 0x6f7ff0, 0xff7fb0, 0x4fd0a8]);
    d.shadow(88.0);
    sea_fan(d, -74.0, -30.0, 1.0, Tone::hex(0xff7f96));
    sprig(d, 78.0, -26.0, 1.0, 0xffc65c);
    let lid = "M-40 -56L-80 -92Q-92 -114 -72 -122Q-76 -146 -52 -148Q-46 -172 -22 -164Q0 -184 22 -164Q46 -172 52 -148Q76 -146 72 -122Q92 -114 80 -92L40 -56Z";
    d.face(lid, shell);
    d.with(at(0.0, -9.0, 0.0) * scaled(0.87, 0.87), |d| {
        d.flat(lid, 0xfdeef7);
        d.mark(oval(0.0, -90.0, 74.0, 62.0), Tone::hex(0xb8f0f0).alpha(0.6));
        d.mark(oval(0.0, -80.0, 54.0, 48.0), shell.alpha(0.5));
        d.score("M0 -50L-72 -122M0 -50L-52 -148M0 -50L-22 -164M0 -50L22 -164M0 -50L52 -148M0 -50L72 -122", 2.2, shell.darker(0.08));
    });
    d.face(
        "M-78 -50Q-70 -74 -40 -68Q0 -80 40 -68Q70 -74 78 -50Q0 -20 -78 -50Z",
        mantle,
    );
    d.score(
        "M-62 -58h.1M-50 -62h.1M-40 -54h.1M42 -56h.1M52 -62h.1M63 -56h.1",
        5.0,
        mantle.lighter(0.6),
    );
    pearl(d, 0.0, -84.0, 27.0);
    d.face("M-86 -52Q-78 -64 -66 -48Q-54 -62 -42 -44Q-28 -60 -14 -44Q0 -58 14 -44Q28 -60 42 -44Q54 -62 66 -48Q78 -64 86 -52Q80 -8 40 2H-40Q-80 -8 -86 -52Z", shell);
    d.score(
        "M-66 -48Q-62 -16 -38 2M-42 -44Q-40 -18 -26 2M42 -44Q40 -18 26 2M66 -48Q62 -16 38 2",
        2.6,
        shell.darker(0.3),
    );
    d.score("M-86 -48Q-78 -60 -66 -44Q-54 -58 -42 -40Q-28 -56 -14 -40Q0 -54 14 -40Q28 -56 42 -40Q54 -58 66 -44Q78 -60 86 -48", 4.5, shell.lighter(0.65));
    d.door(0.0, 3.0, 22.0, GOLD);
    for x in [-52.0, -29.0, 29.0, 52.0] {
        d.window(x, -26.0 - x.abs() * 0.08, 4.2);
    }
    for (x, radius) in [(-56.0, 7.0), (-44.0, 4.5), (48.0, 5.5)] {
        pearl(d, x, 4.0 - radius, radius);
    }
    sponges(d, 72.0, 5.0, 0.8, Tone::hex(0xff9a62));
    d.emit(
        0.0,
        -84.0,
        74.0,
        Emission::Glow(Tone::hex(0xffe0f5).alpha(0.5)),
    );
    d.emit(-10.0, -96.0, 30.0, Emission::Glint);
    d.emit(34.0, -74.0, 80.0, Emission::Bubbles);
}

pub fn lighthouse(d: &mut Drawing, pose: Pose) {
    let band = pose.tone([0xee5a55, 0x3f7fd9, 0xf2a03c, 0x8a6fd9]);
    let (wall, rock, iron) = (
        Tone::hex(0xfff6e4),
        Tone::hex(0x7f9aa0),
        Tone::hex(0x3c5670),
    );
    d.shadow(84.0);
    d.face(
        "M-84 2Q-90 -22 -66 -28Q-58 -48 -30 -42L34 -40Q58 -46 68 -24Q88 -20 84 2Q0 10 -84 2Z",
        rock,
    );
    d.mark(
        "M-92 -20Q-70 -14 -58 -30Q-40 -24 -30 -44L-92 -50ZM50 -44Q56 -22 72 -18L90 -14V-44Z",
        0x69b868,
    );
    d.with(at(-18.0, -14.0, -4.0), |d| {
        for side in [-1.0, 1.0] {
            d.haze(oval(side * 46.0, -172.0, 46.0, 17.0), LAMP.alpha(0.75));
        }
        d.face("M-34 4L-21 -148H21L34 4Q0 12 -34 4Z", wall);
        d.mark("M-40 -22L40 -44V-70L-40 -48ZM-40 -78L40 -100V-126L-40 -104ZM-40 -132L40 -154V-170H-40Z", band);
        d.window(0.0, -74.0, 5.5);
        d.window(0.0, -124.0, 4.6);
        d.flat(slab([-16.0, -188.0, 16.0, -154.0], 2.0), 0xffd966);
        d.mark(dot(0.0, -172.0, 11.0), 0xfffbe0);
        d.score("M-7 -190v40M7 -190v40", 1.8, iron);
        d.line("M-28 -154v-11h56v11M-17 -165v11M-6 -165v11M6 -165v11M17 -165v11", 2.0, iron.darker(0.3));
        d.face("M-31 -156H31L24 -144H-24Z", iron);
        d.face("M-23 -186Q-18 -204 0 -209Q18 -204 23 -186Z", band);
        pearl(d, 0.0, -213.0, 4.6);
        d.limb("M-34 0Q-44 -30 -26 -46T-24 -92", 3.2, 0x4f9f52);
        for (x, y, turn) in [(-38.0, -22.0, -60.0), (-26.0, -46.0, 40.0), (-21.0, -68.0, -50.0), (-24.0, -90.0, -10.0)] {
            d.with(at(x, y, turn), |d| d.flat("M0 0Q-8 -9 0 -21Q7 -9 0 0Z", 0x7fcf62));
        }
        d.door(0.0, 8.0, 21.0, iron.lighter(0.3));
        d.emit(0.0, -172.0, 84.0, Emission::Glow(LAMP.alpha(0.8)));
        d.emit(0.0, -172.0, 30.0, Emission::Glint);
    });
    // The keeper's cottage.
    d.face(slab([54.0, -76.0, 63.0, -50.0], 1.0), band.darker(0.2));
    d.face(slab([20.0, -44.0, 68.0, -4.0], 2.0), wall);
    d.face("M13 -40L26 -66H60L75 -40Z", iron.lighter(0.15));
    d.score("M18 -49h54M22 -58h44", 1.5, iron.darker(0.3));
    d.window(35.0, -24.0, 6.0);
    d.window(54.0, -24.0, 6.0);
    d.emit(58.0, -78.0, 70.0, Emission::Bubbles);
    barnacles(d, -64.0, -6.0);
    starfish(d, 12.0, -2.0, 9.0, 0xff8c69);
    tuft(d, 78.0, 5.0, 0.7, 0x69b868);
}

pub fn submarine(d: &mut Drawing, pose: Pose) {
    let brass = pose.tone([0xf2b84c, 0xe8925a, 0xf5cf6a, 0xd9a04c]);
    let (trim, glass) = (
        pose.tone([0x2fa0a0, 0x3f78c0, 0xd0505a, 0x7a5fc8]),
        Tone::hex(0x9ff0ff),
    );
    d.shadow(124.0);
    d.with(at(0.0, 0.0, -2.0), |d| {
        d.limb("M-110 -54H-136", 5.0, brass.darker(0.3));
        d.face("M-135 -54Q-148 -78 -136 -84Q-126 -76 -135 -54Q-146 -30 -135 -24Q-124 -32 -135 -54Z", GOLD);
        d.face("M-70 -86Q-98 -118 -122 -112Q-112 -84 -116 -60ZM-70 -22Q-98 0 -120 -2Q-112 -24 -116 -48Z", trim);
        d.limb("M8 -126V-156Q8 -164 18 -164H24", 6.5, brass.darker(0.1));
        d.flat(oval(27.0, -164.0, 4.5, 7.5), glass);
        d.limb("M-18 -128V-146", 4.0, trim);
        d.face("M-40 -90L-32 -124Q-2 -136 28 -124L38 -90Z", brass);
        d.mark("M-44 -116Q-2 -126 40 -116V-140H-44Z", trim);
        d.window(-13.0, -108.0, 5.5);
        d.window(10.0, -108.0, 5.5);
        d.face("M-120 -54C-96 -92 -40 -100 20 -100C90 -100 128 -82 128 -52C128 -20 90 -2 20 -2C-40 -2 -96 -16 -120 -54Z", brass);
        d.mark("M-124 -44Q0 -10 132 -38V4H-124Z", trim);
        d.score("M-124 -44Q0 -10 132 -38", 3.0, GOLD.lighter(0.3));
        d.score("M-60 -84Q0 -96 70 -87", 4.0, WHITE.alpha(0.5));
        for x in [-84.0, -38.0, 8.0, 56.0] {
            d.score(format!("M{x} -104q12 50 0 104"), 1.8, brass.darker(0.4));
            let rivets = [(6.0, -88.0), (9.5, -72.0), (10.5, -56.0), (10.0, -40.0)];
            d.mark(rivets.into_iter().map(|(across, y)| dot(x + across, y, 1.7)).collect::<Outline>(), brass.darker(0.35));
        }
        for x in [-54.0, -8.0, 39.0] {
            d.face(dot(x, -62.0, 13.5), brass.darker(0.22));
            d.flat(dot(x, -62.0, 9.0), LAMP);
            d.emit(x, -62.0, 34.0, Emission::Glow(LAMP.alpha(0.55)));
        }
        d.face(oval(98.0, -56.0, 27.0, 29.0), brass.darker(0.22));
        d.flat(oval(100.0, -56.0, 21.0, 23.0), glass);
        d.score("M100 -80v48M78 -56h44", 2.0, brass.darker(0.3));
        d.score("M87 -64q3 -8 9 -9", 3.0, WHITE);
        d.emit(100.0, -56.0, 70.0, Emission::Glow(glass.alpha(0.7)));
        d.emit(27.0, -164.0, 18.0, Emission::Glint);
        d.emit(-136.0, -60.0, 90.0, Emission::Bubbles);
    });
    d.door(14.0, 3.0, 24.0, GOLD);
    barnacles(d, -66.0, -20.0);
    glow_bulbs(d, -52.0, 5.0, 0.9, Tone::hex(0xd98fff));
    glow_bulbs(d, 104.0, 5.0, 0.7, glass);
}

/// A storey of red pillars and lit paper screens under a tiled roof whose eaves turn up.
fn pavilion(d: &mut Drawing, [x, floor]: [f32; 2], half: f32, height: f32, tiles: Tone) {
    let red = Tone::hex(0xe0484a);
    d.with(at(x, floor, 0.0), |d| {
        d.flat(slab([-half, -height, half, 0.0], 0.0), 0xffdf9a);
        let bays = (half / 11.0).round();
        for bar in 0..=(bays * 3.0) as u8 {
            d.score(
                format!(
                    "M{} 0v{}",
                    half * (f32::from(bar) / (bays * 1.5) - 1.0),
                    -height
                ),
                1.0,
                0xc9783c,
            );
        }
        d.score(
            format!("M{} {}H{half}", -half, -height * 0.3),
            1.2,
            0xc9783c,
        );
        d.score(format!("M{} {}H{half}", -half, 5.0 - height), 9.0, 0x2fa890);
        for pillar in 0..=bays as u8 {
            d.limb(
                format!(
                    "M{} -1V{}",
                    half * (f32::from(pillar) / (bays / 2.0) - 1.0),
                    2.0 - height
                ),
                4.4,
                red,
            );
        }
        let (eave, ridge) = (half + 24.0, half * 0.62);
        d.with(at(0.0, -height, 0.0), |d| {
            let edge = format!("M{} -12Q{} 3 0 2Q{half} 3 {eave} -12", -eave, -half);
            d.face(
                format!(
                    "{edge}Q{half} -10 {ridge} -28H{}Q{} -10 {} -12Z",
                    -ridge, -half, -eave
                ),
                tiles,
            );
            for tile in -8..=8_i8 {
                let share = f32::from(tile) / 8.0;
                d.score(
                    format!("M{} -28L{} 4", share * ridge, share * eave),
                    1.3,
                    tiles.darker(0.35),
                );
            }
            d.limb(edge, 2.2, GOLD);
            d.limb(
                format!(
                    "M{} -33Q{} -27 0 -28Q{ridge} -27 {} -33",
                    -ridge - 5.0,
                    -ridge,
                    ridge + 5.0
                ),
                3.6,
                0xfff4e0,
            );
        });
        d.emit(
            0.0,
            -height * 0.4,
            half * 1.3,
            Emission::Glow(LAMP.alpha(0.35)),
        );
    });
}

pub fn dragon_palace(d: &mut Drawing, pose: Pose) {
    let (tiles, stone) = (
        pose.tone([0x2fb0b8, 0x4f7fe0, 0x3fb888, 0x8f6fe0]),
        Tone::hex(0xe6dcf0),
    );
    d.shadow(128.0);
    pavilion(d, [0.0, -126.0], 24.0, 36.0, tiles);
    // Two golden dragons on the ridge, and the pearl between them.
    for side in [-1.0, 1.0] {
        d.with(at(0.0, -192.0, 0.0) * scaled(side, 1.0), |d| {
            d.limb("M44 -8Q40 6 31 -1T22 -8Q27 -20 17 -20", 4.4, GOLD);
            d.flat("M21 -25L25 -31L16 -26L9 -23L10 -18L20 -15Z", GOLD);
            d.spot(dot(16.0, -22.0, 1.2), INK);
        });
    }
    pearl(d, 0.0, -203.0, 8.5);
    pavilion(d, [0.0, -72.0], 42.0, 40.0, tiles);
    for side in [-1.0, 1.0] {
        pavilion(d, [side * 96.0, -16.0], 22.0, 34.0, tiles);
    }
    pavilion(d, [0.0, -16.0], 56.0, 46.0, tiles);
    d.face("M-128 -18H128L133 2Q0 8 -133 2Z", stone);
    d.score("M-130 -8H130M-100 -18v10M-64 -18v10M64 -18v10M100 -18v10M-112 -8v12M-82 -8v12M-46 -8v12M46 -8v12M82 -8v12M112 -8v12", 1.4, stone.darker(0.3));
    d.flat("M-19 -18H19L27 6H-27Z", stone.lighter(0.3));
    d.mark("M-10 -18H10L14 7H-14Z", 0xe0484a);
    d.score("M-24 -10H24M-26 -2H26", 1.3, stone.darker(0.35));
    d.door(0.0, -18.0, 22.0, GOLD);
    for (x, y) in [
        (-63.0, -108.0),
        (63.0, -108.0),
        (-45.0, -158.0),
        (45.0, -158.0),
        (-138.0, -46.0),
        (138.0, -46.0),
    ] {
        d.line(format!("M{x} {}v26", y - 14.0), 1.4, GOLD);
        d.flat(oval(x, y, 5.5, 7.0), 0xff6f55);
        d.mark(oval(x, y, 2.4, 5.0), LAMP);
        d.emit(x, y, 22.0, Emission::Lamp(Tone::hex(0xff9a62)));
    }
    crystals(d, -122.0, 7.0, 0.6, Tone::hex(0xff9ec4));
    sprig(d, 120.0, 7.0, 0.6, 0xff7f96);
    d.emit(
        0.0,
        -203.0,
        40.0,
        Emission::Glow(Tone::hex(0xffe0f5).alpha(0.7)),
    );
    d.emit(-3.0, -206.0, 24.0, Emission::Glint);
}
