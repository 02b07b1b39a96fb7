//! What the racer looks like.

pub mod camera;
pub mod cloth;
pub mod hud;
pub mod map;
pub mod people;
pub mod scene;
pub mod things;
pub mod trail;

use kurbo::Size;

use crate::arcade::base::Skin;
use crate::art::tone::Tone;

pub const SIZE: Size = Size::new(1280.0, 720.0);
pub const THREAD: Tone = Tone::hex(0x8a3fe0);
pub const STITCH: Tone = Tone::hex(0xe0263c);
pub const CREAM: Tone = Tone::hex(0xfff3df);
pub const GOOD: Tone = Tone::hex(0x8fe8b8);
pub const BAD: Tone = Tone::hex(0xff8f8a);

pub const PLUM: Skin = Skin {
    ground: Tone::hex(0x24122e),
    panel: Tone::hex(0x381d46),
    control: Tone::hex(0x59316e),
    border: Tone::hex(0x74468c),
    text: CREAM,
    muted: Tone::hex(0xd6b8e0),
    accent: Tone::hex(0xcfa3ff),
    primary: Tone::hex(0xffdf9e),
};
