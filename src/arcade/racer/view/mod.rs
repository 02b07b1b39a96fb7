//! What the racer looks like.

pub mod art;
pub mod camera;
pub mod cloth;
pub mod hands;
pub mod hud;
pub mod ink;
pub mod map;
pub mod scene;
mod tear;
pub mod trail;
mod weaves;

use kurbo::Size;

use crate::arcade::base::Skin;
use crate::paint::colour::Colour;

pub const SIZE: Size = Size::new(1280.0, 720.0);
pub const THREAD: Colour = Colour::hex(0x8a3fe0);
pub const STITCH: Colour = Colour::hex(0xe0263c);
pub const CREAM: Colour = Colour::hex(0xfff3df);
pub const GOOD: Colour = Colour::hex(0x8fe8b8);
pub const BAD: Colour = Colour::hex(0xff8f8a);

pub const PLUM: Skin = Skin {
    ground: Colour::hex(0x24122e),
    panel: Colour::hex(0x381d46),
    control: Colour::hex(0x59316e),
    border: Colour::hex(0x74468c),
    text: CREAM,
    muted: Colour::hex(0xd6b8e0),
    accent: Colour::hex(0xcfa3ff),
    primary: Colour::hex(0xffdf9e),
};
