use super::Pose;
use crate::art::drawing::{Drawing, Emission, Outline, archway, at, dot, oval, scaled, slab};
use crate::art::scenery::{barnacles, starfish, tuft};
use crate::art::tone::{INK, Tone};

const LAMP: Tone = Tone::hex(0xffd27a);

pub fn kelp(d: &mut Drawing, pose: Pose) {
    let green = pose.tone([0x7cc94f, 0xa9c94a, 0x4fbf73, 0xcbb94a]);
    let blades = pose.pick([7, 6, 5, 6]);
    let joint = |index: usize| {
        let up = index as f32 / 7.0;
        (pose.wave(up * 0.7) * 5.0 * up, -up * 106.0)
    };
    d.shadow(11.0);
    let stem: Vec<_> = (0..=blades)
        .map(joint)
        .map(|(x, y)| format!("{x} {y}"))
        .collect();
    d.limb(format!("M{}", stem.join("L")), 2.6, green.darker(0.25));
    for index in 1..=blades {
        let (x, y) = joint(index);
        let side = if index % 2 == 0 { 1.0 } else { -1.0 };
        let lean = if index == blades { 6.0 } else { 40.0 };
        d.with(
            at(x, y, side * lean + pose.wave(index as f32 * 0.12) * 9.0) * scaled(side, 1.0),
            |d| {
                let tone = green.lighter(index as f32 * 0.03);
                d.flat(
                    "M0 0C-9 -8 -7 -20 -3 -26Q-1 -30 -3 -35C8 -27 9 -10 0 0Z",
                    tone,
                );
                d.mark("M0 0Q3 -18 -3 -35L12 -35V0Z", green.darker(0.16));
                d.spot(dot(0.0, -1.0, 2.6), 0xf2dc7a);
            },
        );
    }
    d.face("M-9 1Q-8 -8 0 -8Q9 -8 10 1Q0 4 -9 1Z", 0x7f8f8a);
}

pub fn seahorse(d: &mut Drawing, pose: Pose) {
    let skin = pose.tone([0xffc93c, 0xff9a4d, 0xff8fb0, 0xffdd66]);
    d.with(at(0.0, -58.0, pose.wave(0.0) * 5.0), |d| {
        let flutter = 0.85 + 0.25 * (pose.phase * 2.0 * std::f32::consts::TAU).sin();
        d.with(at(-6.0, 0.0, 0.0) * scaled(flutter, 1.0), |d| {
            d.flat("M1 -4L-10 -9Q-15 0 -10 8L1 5Z", skin.lighter(0.55));
        });
        let curl = pose.wave(0.2) * 1.5;
        d.limb(
            format!("M-2 9C-7 18 -4 {0} 4 {0}C11 {0} 11 18 5 19", 28.0 + curl),
            4.2,
            skin,
        );
        d.flat(
            "M-8 -22L-11 -30L-5 -28L-3 -35L1 -29L6 -32L6 -24Z",
            skin.darker(0.15),
        );
        d.face(
            "M-9 -20C-9 -30 5 -32 9 -23L19 -21Q22 -17 19 -14L7 -14Q4 -13 4 -11C14 -6 13 8 1 14\
             L-5 15C-10 6 -9 -2 -6 -9Q-9 -14 -9 -20Z",
            skin,
        );
        d.mark(oval(8.0, 1.0, 6.5, 11.0), skin.lighter(0.6));
        d.score("M3 -4h9M2 1h10M2 6h8", 1.2, skin.darker(0.25));
        d.eye(2.5, -21.0, 2.8);
    });
}

fn post(d: &mut Drawing, x: f32, half: f32, height: f32, wood: Tone) {
    d.with(at(x, 0.0, 0.0), |d| {
        d.face(
            format!("M{} 0V{}H{half}V0Q0 6 {0} 0Z", -half, -height),
            wood,
        );
        let grain = format!(
            "M{} -8v-26m3 -12v-30M{} -20v-34m-3 -10v-28",
            -half * 0.55,
            half * 0.5
        );
        d.score(grain, 1.6, wood.darker(0.35));
        d.flat(oval(0.0, -height, half, half * 0.36), wood.lighter(0.45));
        d.score(
            oval(0.0, -height, half * 0.5, half * 0.16),
            1.3,
            wood.darker(0.15),
        );
    });
}

pub fn piling(d: &mut Drawing, pose: Pose) {
    let wood = pose.tone([0xbf8550, 0xa87a58, 0xcf9c62, 0x9c8570]);
    let height = pose.pick([104.0, 62.0, 76.0, 48.0]);
    d.shadow(32.0);
    d.with(at(-4.0, 0.0, pose.pick([2.0, -2.0, 5.0, 2.0])), |d| {
        post(
            d,
            25.0,
            10.0,
            height * pose.pick([0.6, 0.95, 0.66, 0.95]),
            wood.darker(0.15),
        );
        post(d, 0.0, 18.0, height, wood);
        for rope in [-35.0, -41.0] {
            d.limb(
                format!("M-19 {rope}Q6 {} 35 {}", rope + 8.0, rope + 1.0),
                4.0,
                0xf5e4b4,
            );
        }
        match pose.variant {
            0 => {
                d.limb("M-18 -90h-14v6", 2.4, 0x55505f);
                d.flat(slab([-38.5, -82.0, -25.5, -66.0], 4.0), LAMP);
                d.flat("M-40 -80l8 -6l8 6Z", 0x6b6478);
                d.emit(-32.0, -74.0, 34.0, Emission::Glow(LAMP.alpha(0.8)));
            }
            2 => starfish(d, 2.0, -57.0, 10.0, 0xff7f66),
            _ => d.with(at(6.0, -height, 0.0), |d| {
                hut(d, pose.tone([0, 0xe8604f, 0, 0x4fa8d9]));
            }),
        }
    });
    d.door(-4.0, 3.0, 18.0, wood.lighter(0.25));
    barnacles(d, 24.0, -3.0);
    d.emit(26.0, -12.0, 54.0, Emission::Bubbles);
}

/// A fisher's shelter, on top of a piling.
fn hut(d: &mut Drawing, roof: Tone) {
    d.face("M-21 0V-30L0 -46L21 -30V0Z", 0xf5e8c8);
    d.window(0.0, -21.0, 7.0);
    d.face("M-31 -24L0 -56L31 -24L23 -21L0 -42L-23 -21Z", roof);
    d.face(slab([-31.0, -3.0, 31.0, 5.0], 2.0), 0xb57f4f);
}

pub fn shipwreck(d: &mut Drawing, pose: Pose) {
    let wood = pose.tone([0xa66b42, 0x8f6a52, 0xb07848, 0x7f6252]);
    let paint = pose.tone([0x2f8f9d, 0xc9524a, 0x3f6fb5, 0xd9a441]);
    let (spar, gold) = (wood.darker(0.1), Tone::hex(0xf2c55c));
    d.shadow(125.0);
    d.with(at(0.0, 2.0, -3.0), |d| {
        d.line(
            "M-118 -108L6 -196L142 -96M6 -170L66 -70",
            1.4,
            INK.alpha(0.65),
        );
        d.limb("M104 -72L144 -97", 5.0, spar);
        d.limb("M72 -56L80 -112", 7.0, spar);
        d.limb("M-4 -56L7 -206", 7.5, spar);
        d.flat("M9 -209Q24 -212 44 -201Q26 -200 9 -194Z", paint);
        d.face(
            "M-40 -178L50 -170Q62 -140 52 -108L41 -120L32 -100L20 -113L4 -98L-6 -116L-22 -104\
             L-28 -118L-44 -110Q-30 -142 -40 -178Z",
            0xf7ecd0,
        );
        d.score(
            "M-14 -178Q-6 -140 -14 -104M26 -174Q36 -140 28 -100",
            12.0,
            paint.alpha(0.75),
        );
        d.mark("M2 -150l9 -4l4 9l-8 7Z", 0x3f6f6a);
        d.limb("M-46 -179L56 -170", 5.0, spar);
        d.face("M-126 -108L-66 -102L-62 -56L-118 -56Z", wood.lighter(0.1));
        d.limb("M-130 -109L-62 -102", 6.0, paint);
        for x in [-110.0, -94.0, -78.0] {
            d.flat(archway(x, -76.0, 10.0, 18.0), LAMP);
        }
        d.emit(-94.0, -85.0, 46.0, Emission::Glow(LAMP.alpha(0.5)));
        d.face(
            "M-124 -70Q-20 -48 60 -60Q96 -66 122 -80C118 -40 100 -8 68 2H-88Q-118 -18 -124 -70Z",
            wood,
        );
        d.score("M-124 -58Q-20 -37 60 -48Q96 -54 124 -68", 15.0, paint);
        let planks =
            "M-124 -36Q0 -16 120 -42M-120 -20Q0 -2 110 -24M-60 -28v15M70 -33v16M-84 -15v14";
        d.score(planks, 1.8, wood.darker(0.42));
        d.mark("M-130 4V-14Q-104 -24 -90 -8Q-70 -16 -58 4Z", 0x5fa85a);
        d.limb("M-125 -71Q-20 -49 60 -61Q96 -67 123 -81", 4.5, gold);
        let portholes = [(-88.0, -50.0), (-52.0, -45.0), (56.0, -46.0), (90.0, -54.0)];
        let rings = |radius| {
            portholes
                .iter()
                .map(|&(x, y)| dot(x, y, radius))
                .collect::<Outline>()
        };
        d.flat(rings(7.5), gold);
        d.spot(rings(4.4), 0x25304f);
        d.flat(
            "M-24 2L-27 -18L-17 -22L-16 -36L-3 -31L8 -41L14 -29L28 -30L26 -16L34 -10L30 2Z",
            0x2a1c38,
        );
        d.mark(oval(3.0, 2.0, 24.0, 20.0), LAMP.alpha(0.3));
        d.face(slab([-10.0, -16.0, 16.0, 2.0], 4.0), 0xb5503c);
        d.score("M-10 -9h26M3 -11v5", 2.6, gold);
        d.emit(3.0, -10.0, 16.0, Emission::Glint);
        d.emit(3.0, -12.0, 46.0, Emission::Lamp(LAMP));
    });
    tuft(d, 84.0, 4.0, 0.9, 0x6cc46a);
    tuft(d, -104.0, 6.0, 0.7, 0x9fc94f);
    barnacles(d, 54.0, -4.0);
}
