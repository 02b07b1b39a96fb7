//! Most of a sea stands still. A face that comes again unmoved keeps its filtered texels, less the clear ones.

use std::collections::HashMap;
use std::collections::hash_map::Entry;
use std::hash::Hash;
use std::sync::Arc;

use egui::TextureId;

use super::pixels::LANES;

/// So a figure that holds a few poses in turn keeps them all.
const KEPT_FRAMES: u8 = 60;

/// The index of a pixel in the image, and the texels from there on.
pub type Group = (u32, [u32; LANES]);
/// In the image's order.
pub type Stamp = Arc<[Group]>;

struct Seen {
    texture: TextureId,
    /// `None` until it has been seen twice.
    stamp: Option<Stamp>,
    frames_left: u8,
}

#[derive(Default)]
pub struct Stamps(HashMap<u64, Seen>);

impl Stamps {
    /// `None` for what is new.
    pub fn find(
        &mut self,
        texture: TextureId,
        placing: impl Hash,
        cut: impl FnOnce() -> Stamp,
    ) -> Option<Stamp> {
        match self.0.entry(egui::util::hash((texture, placing))) {
            Entry::Vacant(entry) => {
                entry.insert(Seen {
                    texture,
                    stamp: None,
                    frames_left: 2,
                });
                None
            }
            Entry::Occupied(entry) => {
                let seen = entry.into_mut();
                seen.frames_left = KEPT_FRAMES;
                Some(Arc::clone(seen.stamp.get_or_insert_with(cut)))
            }
        }
    }

    pub fn forget(&mut self, texture: TextureId) {
        self.0.retain(|_, seen| seen.texture != texture);
    }

    pub fn end_frame(&mut self) {
        self.0.retain(|_, seen| {
            seen.frames_left -= 1;
            seen.frames_left > 0
        });
    }
}
