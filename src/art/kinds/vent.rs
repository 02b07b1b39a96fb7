use super::Pose;
use crate::art::drawing::{Drawing, Emission, Outline, archway, at, dot, oval, scaled, slab};
use crate::art::scenery::crystals;
use crate::art::tone::{INK, Tone, WHITE};

const EMBER: Tone = Tone::hex(0xff8a3c);
const FLAME: Tone = Tone::hex(0xffe08a);

pub fn tube_worm(d: &mut Drawing, pose: Pose) {
    let plume = pose.tone([0xf5405a, 0xff5f7f, 0xf2554a, 0xe8458f]);
    let tall = pose.pick([1.0, 0.85, 0.95, 0.78]);
    d.shadow(15.0);
    for (x, lean, height, lag) in [
        (0.0, 1.0, 48.0, 0.0),
        (-8.0, -13.0, 34.0, 0.35),
        (8.0, 15.0, 26.0, 0.7),
    ] {
        let top = -height * tall;
        d.with(at(x, 0.0, lean + pose.wave(lag + 0.2) * 2.0), |d| {
            let reach = 0.85 + 0.2 * pose.wave(lag);
            d.with(
                at(0.0, top + 2.0, pose.wave(lag) * 8.0) * scaled(1.0, reach),
                |d| {
                    d.flat("M-3 0C-9 -8 -7 -18 1 -23C7 -17 9 -8 3 0Z", plume);
                    d.score("M0 0Q-1 -10 1 -19", 1.6, plume.lighter(0.5));
                },
            );
            d.face(slab([-4.6, top, 4.6, 1.0], 2.5), 0xf7eee0);
            d.score(
                format!("M-5 {}h10m-10 9h10m-10 9h10", top + 6.0),
                1.3,
                0xc4a99f,
            );
        });
    }
}

pub fn ember_squid(d: &mut Drawing, pose: Pose) {
    let skin = pose.tone([0xff6f4f, 0xff9447, 0xf5547a, 0xffab5c]);
    let push = pose.wave(0.0);
    d.with(at(2.0, -60.0, -14.0), |d| {
        for arm in [-1.0_f32, 1.0, -0.35, 0.35] {
            let (spread, curl) = (arm * (8.0 + push * 3.5), pose.wave(0.25 + arm * 0.15) * 3.5);
            let end = -24.0 - 6.0 * (1.0 - arm.abs());
            d.limb(
                format!("M-9 {}Q-18 {} {end} {spread}", arm * 4.5, spread + curl),
                2.8,
                skin,
            );
        }
        d.with(scaled(1.0, 0.9 + 0.18 * pose.wave(0.3)), |d| {
            d.flat("M12 0L17 -14Q27 -8 31 0Q27 8 17 14Z", skin.lighter(0.3));
        });
        d.face(oval(-7.0, 0.0, 7.5, 7.5), skin);
        d.with(scaled(1.0, 1.0 - push * 0.09), |d| {
            d.face("M-2 -9C10 -11 22 -6 29 0C22 6 10 11 -2 9Q1 0 -2 -9Z", skin);
            d.score("M6 -3h.1M11 3h.1M15 -2.5h.1M20 1h.1M5 4h.1", 3.0, FLAME);
        });
        d.spot(dot(-7.0, -0.5, 4.2), WHITE);
        d.spot(dot(-6.4, -0.5, 2.5), INK);
        d.emit(8.0, 0.0, 40.0, Emission::Glow(EMBER.alpha(0.5)));
    });
}

pub fn chimney(d: &mut Drawing, pose: Pose) {
    let rock = pose.tone([0x9c80c0, 0xbc7c88, 0x7488c0, 0xb09aa0]);
    let (wide, tall) = pose.pick([(0.92, 1.0), (1.06, 0.72), (0.84, 0.9), (1.1, 0.56)]);
    d.shadow(36.0);
    d.with(scaled(wide, tall), |d| {
        if pose.variant != 2 {
            d.face(
                "M12 0L18 -40L22 -46L21 -62L35 -64L35 -46L39 -30L38 -18L43 0Q28 4 12 0Z",
                rock.darker(0.15),
            );
            d.flat(oval(28.0, -63.0, 7.5, 3.2), EMBER);
        }
        d.face(
            "M-36 0L-30 -16L-31 -28L-23 -40L-24 -56L-17 -66L-18 -84L-13 -92L-16 -108H12L10 -92\
             L15 -80L14 -64L21 -52L20 -36L28 -24L27 -12L33 0Q0 7 -36 0Z",
            rock,
        );
        d.score(
            "M-26 -40Q0 -33 22 -40M-20 -66Q0 -60 16 -66M-16 -90Q0 -85 12 -90",
            2.4,
            rock.darker(0.35),
        );
        let lava = pose.pick([
            "M-3 -106L1 -90L-5 -76L2 -62L-2 -48M2 -62L10 -54",
            "M4 -106L0 -88L6 -72L4 -58M-14 -56L-10 -44L-18 -30",
            "M-6 -106L-8 -86L-1 -72L-7 -54L-3 -44M14 -44L12 -32L20 -18",
            "M0 -106L3 -84L-4 -68M10 -60L6 -48",
        ]);
        d.score(lava, 4.6, EMBER.alpha(0.8));
        d.score(lava, 1.7, FLAME);
        if matches!(pose.variant, 1 | 2) {
            // Ledges of sulphur or copper, which the hot water leaves behind.
            let mineral = pose.tone([0, 0xf5c84c, 0x62d0c0, 0]);
            d.face(
                "M-34 -52Q-2 -66 31 -52Q18 -40 6 -46Q-4 -38 -14 -46Q-26 -42 -34 -52Z",
                mineral,
            );
            d.face(
                "M-26 -82Q-2 -94 23 -82Q12 -72 0 -77Q-14 -71 -26 -82Z",
                mineral,
            );
        }
        d.face(oval(-2.0, -108.0, 16.0, 6.0), rock.lighter(0.15));
        d.spot(oval(-2.0, -108.5, 11.0, 3.4), EMBER);
        d.spot(oval(-2.0, -108.0, 6.0, 1.8), FLAME);
        d.emit(-2.0, -108.0, 36.0, Emission::Glow(EMBER.alpha(0.6)));
        d.emit(-2.0, -110.0, 70.0, Emission::Smoke);
    });
    d.door(-1.0, 3.0, 18.0, rock.lighter(0.25));
    if pose.variant.is_multiple_of(2) {
        crystals(d, -30.0, 4.0, 0.55, pose.tone([0xffb85c, 0, 0xd98fff, 0]));
    }
}

pub fn temple(d: &mut Drawing, pose: Pose) {
    let stone = pose.tone([0xcfc0e8, 0xe6cfd0, 0xb8c4e8, 0xe0d2c0]);
    let roof = pose.tone([0x4fb5b0, 0xd9605f, 0x8a6fd9, 0xe0a23f]);
    let gold = Tone::hex(0xffcf5c);
    d.shadow(82.0);
    d.limb("M0 -166V-178", 2.6, gold);
    d.face(dot(0.0, -179.0, 4.5), gold);
    d.face(
        "M-42 -120C-44 -152 -18 -162 0 -170C18 -162 44 -152 42 -120Z",
        roof,
    );
    d.score(
        "M0 -170Q-26 -150 -22 -120M0 -170Q26 -150 22 -120M0 -170V-120",
        1.8,
        roof.darker(0.3),
    );
    d.flat(
        slab([-62.0, -96.0, 62.0, -16.0], 0.0),
        stone.mix(0x3a2450, 0.68),
    );
    d.mark(oval(0.0, -30.0, 46.0, 52.0), EMBER.alpha(0.25));
    d.flat(archway(0.0, -18.0, 32.0, 58.0), EMBER);
    d.mark(archway(0.0, -18.0, 19.0, 44.0), FLAME);
    for x in [-60.0, -31.0, 31.0, 60.0] {
        d.with(at(x, 0.0, 0.0), |d| {
            d.face(slab([-7.5, -90.0, 7.5, -20.0], 1.0), stone);
            d.score("M-2.5 -88v66M2.5 -88v66", 1.2, stone.darker(0.25));
            let ends = [
                slab([-11.0, -94.0, 11.0, -86.0], 3.0),
                slab([-10.5, -25.0, 10.5, -18.0], 2.0),
            ];
            d.flat(ends.into_iter().collect::<Outline>(), stone.lighter(0.2));
        });
    }
    d.face(slab([-75.0, -106.0, 75.0, -93.0], 2.0), stone);
    d.score(
        "M-66 -99.5h6m8 0h6m8 0h6m8 0h6m8 0h6m8 0h6m8 0h6m8 0h6m8 0h6m8 0h6",
        3.4,
        roof,
    );
    d.face("M-82 -105L0 -141L82 -105Z", stone);
    d.mark("M-54 -110L0 -133L54 -110Z", roof.darker(0.3));
    d.flat(dot(0.0, -119.0, 7.0), gold);
    d.face(slab([-76.0, -19.0, 76.0, -8.0], 2.0), stone.darker(0.08));
    d.face(slab([-86.0, -9.0, 86.0, 3.0], 2.0), stone.darker(0.18));
    d.mark("M-16 -10H16L20 4H-20Z", EMBER.alpha(0.55));
    d.score("M-52 -9l4 6l-3 6M44 -9l-3 5l5 7", 1.4, stone.darker(0.5));
    crystals(d, -80.0, 5.0, 0.8, roof.lighter(0.3));
    crystals(d, 80.0, 5.0, 0.6, gold);
    d.emit(0.0, -42.0, 70.0, Emission::Glow(EMBER.alpha(0.65)));
    d.emit(0.0, -119.0, 26.0, Emission::Lamp(gold));
}
