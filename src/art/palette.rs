//! The colours of each zone, and of the light at each hour.

use super::scenery::Ornament;
use super::tone::{Tone, ease};
use crate::catalog::ZoneId;

#[derive(Clone, Copy)]
pub struct Water {
    pub surface: Tone,
    pub horizon: Tone,
    /// Distant scenery.
    pub shade: Tone,
    pub far_sand: Tone,
    pub near_sand: Tone,
    /// How much of the sun reaches here.
    pub sun: f32,
}

const fn water(tones: [u32; 5], sun: f32) -> Water {
    Water {
        surface: Tone::hex(tones[0]),
        horizon: Tone::hex(tones[1]),
        shade: Tone::hex(tones[2]),
        far_sand: Tone::hex(tones[3]),
        near_sand: Tone::hex(tones[4]),
        sun,
    }
}

const WATERS: [Water; 5] = [
    water([0x8aeae4, 0x3cbfd2, 0x2394b4, 0x7ccfc4, 0xf0dca2], 1.0),
    water([0x6cd2f2, 0x2f9bd8, 0x2a6cb8, 0x62a8d4, 0xe6c6bc], 0.8),
    water([0x6ccbb0, 0x24897f, 0x125c5c, 0x2f836f, 0x83a468], 0.5),
    water([0x3468ac, 0x1a3878, 0x0e1f52, 0x1d3870, 0x34508c], 0.1),
    water([0x34357a, 0x43224f, 0x1d1238, 0x3f2148, 0x5c3450], 0.0),
];

impl Water {
    pub fn of(zone: ZoneId) -> Self {
        WATERS[zone.0.min(WATERS.len() - 1)]
    }

    /// `depth` counts zones from the left. Neighbours blend across their border.
    pub fn at(depth: f32) -> Self {
        Self::blended(depth, 0.26)
    }

    /// The blend reaches `reach` of a zone, at most a half, to each side of a border.
    pub fn blended(depth: f32, reach: f32) -> Self {
        let left = (depth - 0.5).max(0.0) as usize;
        let share = ease(1.0 - reach, 1.0 + reach, depth - left as f32);
        let (a, b) = (Self::of(ZoneId(left)), Self::of(ZoneId(left + 1)));
        Self {
            surface: a.surface.mix(b.surface, share),
            horizon: a.horizon.mix(b.horizon, share),
            shade: a.shade.mix(b.shade, share),
            far_sand: a.far_sand.mix(b.far_sand, share),
            near_sand: a.near_sand.mix(b.near_sand, share),
            sun: egui::lerp(a.sun..=b.sun, share),
        }
    }
}

/// What a zone's seabed grows: the plainest first, the most colourful last.
pub fn ornaments(zone: ZoneId) -> [(Ornament, u32); 8] {
    use Ornament::{Crystals, GlowBulbs, Pebbles, SeaFan, Shell, Sponges, Sprig, Starfish, Tuft};
    #[rustfmt::skip]
    let zones = [
        [(Tuft, 0x63c77c), (Pebbles, 0xc9c2b0), (Tuft, 0x9ad46a), (Shell, 0xffd6cc), (Starfish, 0xff9470), (Sprig, 0xffa3b5), (Shell, 0xd9c7ff), (SeaFan, 0xffc46b)],
        [(Sprig, 0xff94a8), (Pebbles, 0xb9b4d0), (Tuft, 0x5fd0b0), (Sponges, 0xffc95c), (SeaFan, 0xb98cff), (Starfish, 0x5fa8ff), (Sprig, 0xffad66), (SeaFan, 0xff7fa8)],
        [(Tuft, 0x5cb565), (Pebbles, 0x8fa39a), (Tuft, 0xa8c455), (Shell, 0xe0e8c9), (Starfish, 0xff8a5c), (Sponges, 0xe8965c), (SeaFan, 0xd9667f), (Sprig, 0xc99aeb)],
        [(Pebbles, 0x5f73a8), (GlowBulbs, 0x6fe8e0), (Tuft, 0x4f82b8), (Sponges, 0x9fb8e8), (Starfish, 0xf0a8d9), (GlowBulbs, 0xc49aff), (SeaFan, 0x6fc4e8), (GlowBulbs, 0xff9ad5)],
        [(Pebbles, 0x6f5578), (Crystals, 0xb57fe0), (Tuft, 0xa8567a), (Shell, 0xf0dcc4), (Crystals, 0xffa85c), (GlowBulbs, 0xffb05c), (Sprig, 0xf06a6a), (Crystals, 0x6fe0d4)],
    ];
    zones[zone.0.min(zones.len() - 1)]
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Daylight {
    /// Multiplies everything that the sun reaches.
    pub tint: Tone,
    /// From 0 by day to 1 by night.
    pub night: f32,
}

impl Daylight {
    /// `hour` is local, from 0 up to 24.
    pub fn at(hour: f32) -> Self {
        const NIGHT: (u32, f32) = (0x5c84d0, 1.0);
        const DAY: (u32, f32) = (0xffffff, 0.0);
        const HOURS: [(f32, (u32, f32)); 8] = [
            (0.0, NIGHT),
            (5.0, NIGHT),
            (6.5, (0xf0c8d0, 0.3)),
            (8.0, DAY),
            (16.5, DAY),
            (18.5, (0xffc8a8, 0.35)),
            (20.5, NIGHT),
            (24.0, NIGHT),
        ];
        let next = HOURS.iter().position(|&(at, _)| at > hour);
        let next = next.unwrap_or(HOURS.len() - 1).max(1);
        let ((from, a), (to, b)) = (HOURS[next - 1], HOURS[next]);
        let share = ease(from, to, hour);
        Self {
            tint: Tone::hex(a.0).mix(b.0, share),
            night: egui::lerp(a.1..=b.1, share),
        }
    }
}
