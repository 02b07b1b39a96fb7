use super::Pose;
use crate::art::drawing::{Drawing, Emission, Outline, at, dot, oval, scaled, slab};
use crate::art::scenery::{barnacles, sea_fan, sponges, sprig, starfish};
use crate::art::tone::{INK, Tone, WHITE};

pub fn clownfish(d: &mut Drawing, pose: Pose) {
    let orange = pose.tone([0xff7f2a, 0xff9838, 0xf5622d, 0xff8a1f]);
    let beat = pose.wave(0.0);
    d.with(at(3.0, -56.0, beat * 3.0), |d| {
        d.with(
            at(-16.0, 0.0, beat * 14.0) * scaled(0.9 + 0.15 * pose.wave(0.25), 1.0),
            |d| {
                d.flat("M3 0Q-4 -12 -12 -10Q-17 0 -12 10Q-4 12 3 0Z", orange);
                d.score("M-12 -10Q-17 0 -12 10", 5.0, INK);
            },
        );
        d.flat("M12 -11Q6 -22 -2 -16Q-10 -21 -14 -6Z", orange.darker(0.1));
        d.flat("M4 11Q0 21 -8 15L-10 8Z", orange.darker(0.1));
        d.face(
            "M24 2C23 -9 12 -14 2 -14C-8 -14 -16 -8 -19 0C-16 8 -7 14 3 14C13 14 23 10 24 2Z",
            orange,
        );
        let bands = "M11 -15Q5 0 11 15M-5 -15Q0 0 -6 15M-18 -8V8";
        d.score(bands, 8.0, INK.alpha(0.85));
        d.score(bands, 5.2, WHITE);
        d.with(at(4.0, 4.0, pose.wave(0.3) * 18.0), |d| {
            d.spot("M1 0Q-6 -3 -7 3Q-4 8 1 0Z", orange.lighter(0.35));
        });
        d.eye(17.0, -2.0, 2.9);
    });
}

pub fn anemone(d: &mut Drawing, pose: Pose) {
    let arms = pose.tone([0xff8fc0, 0xc79bff, 0x7fe6c8, 0xffb37a]);
    let foot = pose.tone([0xb4509a, 0x7b56c9, 0xd9628f, 0xd0566e]);
    d.shadow(16.0);
    for (count, spread, length, tone) in
        [(6, 150.0, 30.0, arms.darker(0.14)), (5, 105.0, 24.0, arms)]
    {
        for arm in 0..count {
            let across = arm as f32 / (count - 1) as f32 - 0.5;
            let bend = pose.wave(across * 0.5) * 5.0 - across * 12.0;
            d.with(at(across * 15.0, -15.0, across * spread), |d| {
                d.limb(
                    format!("M0 0Q0 {} {bend} {}", -length * 0.6, -length),
                    5.0,
                    tone,
                );
                d.spot(dot(bend, -length, 2.6), arms.lighter(0.75));
            });
        }
    }
    d.face(
        "M-13 0Q-8 -8 -12 -17Q0 -12 12 -17Q8 -8 13 0Q0 4 -13 0Z",
        foot,
    );
    d.score("M-4 -14V2M4 -14V2", 1.5, foot.lighter(0.35));
}

pub fn bottle(d: &mut Drawing, pose: Pose) {
    // A wine bottle, a round flask, a square decanter and a cone, each with its neck's top.
    let (outline, neck) = pose.pick([
        ("M-25 -6V-54C-25 -68 -10 -70 -9 -82V-96H9V-82C10 -70 25 -68 25 -54V-6Q25 2 16 2H-16Q-25 2 -25 -6Z", -96.0),
        ("M-18 2C-46 -12 -42 -60 -9 -66V-80H9V-66C42 -60 46 -12 18 2Z", -80.0),
        ("M-29 -5V-52Q-29 -62 -9 -63V-72H9V-63Q29 -62 29 -52V-5Q29 2 21 2H-21Q-29 2 -29 -5Z", -72.0),
        ("M-32 -8L-9 -74V-90H9V-74L32 -8Q34 2 22 2H-22Q-34 2 -32 -8Z", -90.0),
    ]);
    let glass = pose.tone([0x4fe0b0, 0x7cd4ff, 0xffc25c, 0xd0a8ff]);
    d.shadow(30.0);
    d.with(at(0.0, 0.0, pose.pick([7.0, -3.0, -5.0, 3.0])), |d| {
        d.face(slab([-7.5, neck - 16.0, 7.5, neck + 4.0], 3.0), 0xd9a066);
        d.spot(outline, glass.darker(0.08).alpha(0.9));
        d.with(at(2.0, -38.0, pose.pick([16.0, -38.0, 28.0, 6.0])), |d| {
            d.face(slab([-8.5, -21.0, 8.5, 20.0], 3.0), 0xfffbe8);
            d.mark("M-12 -7h24v7h-24Z", 0xe8455a);
            d.score("M-4 -16h8M-4 -12h6", 1.4, 0xa98d6b);
            d.spot(dot(0.0, -3.5, 5.0), 0xd42f4a);
        });
        d.face(outline, glass.alpha(0.2));
        d.mark("M-40 -12Q-10 -20 6 -13T40 -15V6H-40Z", 0xf7e6b8);
        let gleam = pose.pick([
            "M-18 -26V-52Q-18 -60 -11 -66",
            "M-28 -28Q-28 -48 -14 -56",
            "M-22 -24V-52",
            "M-20 -24L-7 -62",
        ]);
        d.score(gleam, 3.6, WHITE.alpha(0.8));
        d.face(
            slab([-12.5, neck - 4.0, 12.5, neck + 5.0], 4.0),
            glass.lighter(0.2),
        );
        d.emit(-9.0, neck + 14.0, 15.0, Emission::Glint);
        d.emit(0.0, -40.0, 44.0, Emission::Lamp(glass.alpha(0.6)));
    });
    d.door(0.0, 2.0, 17.0, glass.lighter(0.3));
    match pose.variant {
        0 => sprig(d, -28.0, 3.0, 0.6, 0xff7f96),
        1 => barnacles(d, 24.0, -4.0),
        2 => starfish(d, 25.0, -5.0, 9.0, 0xff7fa8),
        _ => {}
    }
}

pub fn coral_arch(d: &mut Drawing, pose: Pose) {
    let coral = pose.tone([0xff7f96, 0xc58af0, 0xff9a62, 0xf56fb4]);
    let second = pose.tone([0xffc65c, 0xff9ec4, 0xff6f87, 0x7fe0d0]);
    let third = pose.tone([0xa98bff, 0x6fd9cf, 0xb28cff, 0xffcf66]);
    d.shadow(80.0);
    sea_fan(d, -42.0, -106.0, 1.25, third);
    sprig(d, 10.0, -116.0, 1.35, second);
    sprig(d, 48.0, -100.0, 1.0, coral.lighter(0.2));
    d.face(
        "M-80 0Q-90 -16 -79 -30Q-88 -50 -74 -64Q-78 -88 -56 -97Q-50 -119 -26 -117Q-10 -132 10 -122\
         Q34 -128 45 -108Q68 -106 68 -82Q86 -70 77 -48Q89 -32 79 -18Q87 -6 78 1Q56 6 36 1\
         Q30 -14 37 -28Q38 -52 22 -64Q0 -80 -22 -64Q-39 -52 -37 -28Q-30 -14 -37 1Q-58 6 -80 0Z",
        coral,
    );
    d.score(
        "M37 0V-28Q38 -52 22 -64Q0 -80 -22 -64Q-39 -52 -37 -28V0",
        13.0,
        coral.darker(0.22),
    );
    let polyps = [
        (-66.0, -22.0, 5.0),
        (-56.0, -46.0, 6.0),
        (-60.0, -72.0, 4.5),
        (-38.0, -88.0, 6.0),
        (-16.0, -102.0, 5.0),
        (6.0, -92.0, 4.0),
        (24.0, -104.0, 5.5),
        (44.0, -84.0, 6.0),
        (62.0, -62.0, 4.5),
        (56.0, -38.0, 5.5),
        (-50.0, -12.0, 3.5),
    ];
    let rings = |share: f32| -> Outline {
        polyps
            .iter()
            .map(|&(x, y, radius)| dot(x, y, radius * share))
            .collect()
    };
    d.mark(rings(1.0), coral.lighter(0.5));
    d.mark(rings(0.45), coral.darker(0.25));
    d.line("M0 -71V-58", 1.6, INK);
    d.face(dot(0.0, -52.0, 7.0), 0xfff4d9);
    d.emit(-2.0, -54.0, 18.0, Emission::Glint);
    d.emit(64.0, -38.0, 70.0, Emission::Bubbles);
    d.emit(0.0, -52.0, 42.0, Emission::Lamp(Tone::hex(0xffd9a8)));
    sponges(d, 64.0, 5.0, 1.0, third);
    d.face(oval(-62.0, -6.0, 19.0, 13.0), second);
    d.score("M-76 -6q4 -10 8 0t8 -2t8 2t6 -4", 2.0, second.darker(0.3));
}
