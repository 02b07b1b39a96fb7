//! Showing and hiding for an ordinary window. Hidden is minimised, so the taskbar is the way back.

use egui::{Context, UserAttentionType, ViewportCommand};

use super::presence::Presence;

/// What was last seen of the window, and of the wish for it.
#[derive(Default)]
pub struct Ordinary {
    minimised: bool,
    focused: bool,
    hidden: bool,
}

impl Ordinary {
    pub fn keep(&mut self, ctx: &Context, presence: &mut Presence) {
        let (minimised, focused) = ctx.input(|input| {
            let window = input.viewport();
            (window.minimized == Some(true), window.focused == Some(true))
        });
        if std::mem::take(&mut presence.summoned) {
            ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            ctx.send_viewport_cmd(ViewportCommand::Focus);
            // Wayland allows neither of those.
            ctx.send_viewport_cmd(ViewportCommand::RequestUserAttention(
                UserAttentionType::Informational,
            ));
        } else if !presence.is_shown() && !self.hidden {
            ctx.send_viewport_cmd(ViewportCommand::Minimized(true));
        } else if minimised && !self.minimised {
            presence.hide(false);
        } else if focused && !self.focused {
            // The player brought it back. Wayland tells of that in no other way.
            *presence = Presence::default();
        }
        *self = Self {
            minimised,
            focused,
            hidden: !presence.is_shown(),
        };
    }
}
