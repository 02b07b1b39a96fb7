//! Connects the sea's sound to a device, which is open only while there is something to hear.

use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::wall_clock;
use crate::dock;
use crate::sound::{Cue, FADE_SECS, Water};

/// How often a device that is missing, or has stopped asking for sound, is looked for again.
const RETRY: Duration = Duration::from_secs(5);
/// The device's thread looks at its orders once in this many frames.
const FRAMES_PER_LOOK: u32 = 256;

#[derive(Default)]
struct Orders {
    volume: f32,
    cue: Option<Cue>,
    /// Set by the device's thread each time that it looks.
    read: bool,
}

#[derive(Clone, Default)]
struct SharedOrders(Arc<Mutex<Orders>>);

impl SharedOrders {
    fn lock(&self) -> MutexGuard<'_, Orders> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Dropping the sender ends the thread that holds the device.
#[derive(Default)]
pub struct Speaker(Option<(SharedOrders, Sender<()>)>);

impl Speaker {
    /// No `volume` is silence.
    pub fn keep(&mut self, volume: Option<f32>, cue: Option<Cue>) {
        let Some(volume) = volume else {
            self.0 = None;
            return;
        };
        let (orders, _) = self.0.get_or_insert_with(|| {
            let (orders, (sender, ended)) = (SharedOrders::default(), channel());
            let theirs = orders.clone();
            // A thread, as a sound server can be slow to answer.
            std::thread::spawn(move || play(&theirs, &ended));
            (orders, sender)
        });
        let mut orders = orders.lock();
        (orders.volume, orders.cue) = (volume, cue.or(orders.cue));
    }
}

fn play(orders: &SharedOrders, ended: &Receiver<()>) {
    loop {
        let device = dock::open_speaker(|rate| source(orders.clone(), rate));
        loop {
            if ended.recv_timeout(RETRY) == Err(RecvTimeoutError::Disconnected) {
                orders.lock().volume = 0.0;
                // Time to fade, and for the device to play that.
                std::thread::sleep(Duration::from_secs_f32(FADE_SECS + 0.2));
                return drop(device);
            }
            let mut orders = orders.lock();
            if !std::mem::take(&mut orders.read) {
                orders.cue = None;
                break;
            }
        }
    }
}

fn source(orders: SharedOrders, rate: u32) -> impl FnMut() -> [f32; 2] {
    let (mut water, mut frames) = (Water::new(rate, wall_clock().as_secs()), 0);
    move || {
        // It never waits for the lock, which would be heard as a gap.
        if frames == 0
            && let Ok(mut orders) = orders.0.try_lock()
        {
            orders.read = true;
            water.set_volume(orders.volume);
            orders
                .cue
                .take()
                .into_iter()
                .for_each(|cue| water.play(cue));
        }
        frames = (frames + 1) % FRAMES_PER_LOOK;
        water.next_frame()
    }
}
