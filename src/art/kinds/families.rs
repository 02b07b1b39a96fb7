//! The drawing that a catalog entry gets from its shape when it has none of its own.

use super::{Art, Pose};
use crate::art::drawing::{Drawing, Emission, at, dot, oval, slab};
use crate::art::scenery::{barnacles, tuft};
use crate::art::tone::Tone;
use crate::catalog::{CreatureShape, HouseShape};

const LIVELY: [u32; 4] = [0x5fc9f0, 0xf5c84c, 0x8fe08a, 0xf58fb4];
const WEATHERED: [u32; 4] = [0xb8a48c, 0x9fb0b8, 0xc49a7c, 0xa8a0c0];

pub fn of_creature(shape: CreatureShape) -> Art {
    match shape {
        CreatureShape::Plant => Art::new(plant, 0.75, 0.35),
        CreatureShape::Rock => Art::new(rock, 0.75, 0.25),
        CreatureShape::Fish => Art::new(fish, 0.8, 1.0),
        CreatureShape::Glow => Art::new(glow, 0.8, 0.7),
    }
}

pub fn of_house(shape: HouseShape) -> Art {
    match shape {
        HouseShape::Vessel => Art::new(vessel, 1.0, 0.0),
        HouseShape::Wreck => Art::new(wreck, 1.0, 0.0),
        HouseShape::Pillar => Art::new(pillar, 1.2, 0.0),
    }
}

fn plant(d: &mut Drawing, pose: Pose) {
    d.shadow(14.0);
    d.with(at(0.0, 0.0, pose.wave(0.0) * 5.0), |d| {
        tuft(d, 0.0, 0.0, 1.5, pose.tone(LIVELY));
    });
}

fn rock(d: &mut Drawing, pose: Pose) {
    d.shadow(18.0);
    d.face(
        "M-19 0L-16 -18L-4 -29L12 -24L20 -8L17 1Q0 4 -19 0Z",
        pose.tone(WEATHERED),
    );
    d.eye(-5.0, -13.0, 2.4);
    d.eye(7.0, -13.0, 2.4);
    d.emit(0.0, -28.0, 47.0, Emission::Bubbles);
}

fn fish(d: &mut Drawing, pose: Pose) {
    let skin = pose.tone(LIVELY);
    d.with(at(-13.0, -60.0, pose.wave(0.0) * 14.0), |d| {
        d.flat("M3 0L-14 -12Q-9 0 -14 12Z", skin.darker(0.15));
    });
    d.flat("M12 -69L-4 -79L-6 -66Z", skin.darker(0.15));
    d.face(oval(4.0, -60.0, 20.0, 12.0), skin);
    d.mark(oval(4.0, -50.0, 20.0, 7.0), skin.lighter(0.6));
    d.eye(15.0, -62.0, 3.0);
}

fn glow(d: &mut Drawing, pose: Pose) {
    fish(d, pose);
    for x in [-8.0, -1.0, 6.0] {
        d.spot(dot(x, -59.0, 2.2), 0xfffbe0);
    }
    d.emit(
        0.0,
        -60.0,
        42.0,
        Emission::Glow(pose.tone(LIVELY).alpha(0.6)),
    );
}

fn vessel(d: &mut Drawing, pose: Pose) {
    let clay = pose.tone(WEATHERED);
    d.shadow(34.0);
    d.face("M-28 0Q-42 -46 -28 -90H28Q42 -46 28 0Q0 6 -28 0Z", clay);
    d.score(
        "M-40 -68Q0 -60 40 -68M-40 -42Q0 -34 40 -42",
        5.0,
        clay.darker(0.35),
    );
    d.flat(oval(0.0, -90.0, 28.0, 8.0), clay.darker(0.2));
    d.door(0.0, 2.0, 20.0, clay.lighter(0.3));
}

fn wreck(d: &mut Drawing, pose: Pose) {
    let wood = pose.tone(WEATHERED).mix(Tone::hex(0x9a6238), 0.5);
    d.shadow(44.0);
    d.limb("M-6 -40L4 -96", 6.0, wood);
    d.flat("M6 -94L34 -82L4 -72Z", pose.tone(LIVELY));
    d.face(
        "M-48 -58Q-10 -44 30 -48L24 -36L42 -32L34 -20L46 -12L42 2H-24Q-44 -16 -48 -58Z",
        wood,
    );
    d.score(
        "M-48 -38Q0 -26 44 -32M-44 -18Q0 -8 46 -12",
        1.8,
        wood.darker(0.4),
    );
    d.door(0.0, 2.0, 20.0, wood.lighter(0.3));
}

fn pillar(d: &mut Drawing, pose: Pose) {
    let stone = pose.tone(WEATHERED);
    d.shadow(32.0);
    d.face(slab([-22.0, -108.0, 22.0, 2.0], 3.0), stone);
    d.score("M-11 -104v70M0 -104v66M11 -104v70", 1.8, stone.darker(0.3));
    d.face(
        slab([-30.0, -119.0, 30.0, -103.0], 5.0),
        stone.lighter(0.15),
    );
    d.door(0.0, 2.0, 20.0, stone.lighter(0.3));
    barnacles(d, 22.0, -4.0);
}
