//! The last few actions, kept so that they can be undone.
//!
//! Undoing goes back to the sea as it was, and pays for the time since at the lower of the two
//! incomes. So a purchase cannot be borrowed for its earnings, and a released creature earns
//! nothing while it is away. What the plan has bought since goes back into the plan.

use std::collections::VecDeque;
use std::time::Duration;

use super::{Action, Arrangement, Event, Refusal, Sea};

/// Each keeps a copy of the sea, so this bounds the memory.
const MOST_ACTIONS: usize = 200;
/// Of earning time. Undoing an older purchase would give up more of its income than anyone expects.
pub const UNDO_WITHIN: Duration = Duration::from_mins(10);

/// Oldest first, each with the sea before it.
#[derive(Clone, Debug, Default)]
pub struct History(VecDeque<(Event, Sea)>);

impl History {
    pub fn apply(&mut self, sea: &mut Sea, action: Action) -> Result<Event, Refusal> {
        self.record(sea, |sea| sea.apply(action))
    }

    pub fn arrange(&mut self, sea: &mut Sea, arrangement: &Arrangement) -> Result<Event, Refusal> {
        self.record(sea, |sea| sea.arrange(arrangement))
    }

    fn record(
        &mut self,
        sea: &mut Sea,
        change: impl FnOnce(&mut Sea) -> Result<Event, Refusal>,
    ) -> Result<Event, Refusal> {
        let before = sea.clone();
        let event = change(sea)?;
        if self.0.len() == MOST_ACTIONS {
            self.0.pop_front();
        }
        self.0.push_back((event, before));
        Ok(event)
    }

    /// Lets go of the actions that are too old to undo.
    pub fn forget_old(&mut self, sea: &Sea) {
        self.0.retain(|(_, before)| is_recent(before, sea));
    }

    /// What would be undone.
    pub fn last(&self, sea: &Sea) -> Option<Event> {
        let (event, before) = self.0.back()?;
        is_recent(before, sea).then_some(*event)
    }

    /// Returns what was undone.
    pub fn undo(&mut self, sea: &mut Sea) -> Option<Event> {
        self.last(sea)?;
        let (event, mut before) = self.0.pop_back()?;
        let time = sea.earned_for.saturating_sub(before.earned_for);
        let bubbles =
            (sea.lifetime_bubbles() - before.lifetime_bubbles()).clamp(0.0, before.earned_in(time));
        let pearls =
            (sea.lifetime_pearls() - before.lifetime_pearls()).clamp(0.0, before.pearls_in(time));
        before.change(|it| {
            it.banked += bubbles;
            it.banked_lifetime += bubbles;
            it.banked_pearls += pearls;
        });
        before.earned_for = sea.earned_for;
        *sea = before;
        Some(event)
    }
}

fn is_recent(before: &Sea, sea: &Sea) -> bool {
    sea.earned_for.saturating_sub(before.earned_for) <= UNDO_WITHIN
}
