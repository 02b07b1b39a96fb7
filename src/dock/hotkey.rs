//! Esc as a hot key. The system queues each press, so the shortest tap is heard at any frame rate.

use global_hotkey::hotkey::{Code, HotKey};
use global_hotkey::{GlobalHotKeyEvent, GlobalHotKeyManager, HotKeyState};

pub struct Escape {
    manager: Option<GlobalHotKeyManager>,
    listening: bool,
}

impl Escape {
    pub fn new() -> Self {
        Self {
            manager: GlobalHotKeyManager::new().ok(),
            listening: false,
        }
    }

    /// While this is `listening`, Esc reaches no window.
    pub fn heard(&mut self, listening: bool) -> bool {
        let is_news = std::mem::replace(&mut self.listening, listening) != listening;
        if let Some(manager) = self.manager.as_ref().filter(|_| is_news) {
            let key = HotKey::new(None, Code::Escape);
            // If another program has the key, it still works in the game's own windows.
            _ = if listening {
                manager.register(key)
            } else {
                manager.unregister(key)
            };
        }
        let events = GlobalHotKeyEvent::receiver().try_iter();
        let presses = events.filter(|it| it.state == HotKeyState::Pressed);
        presses.count() > 0 && listening
    }
}
