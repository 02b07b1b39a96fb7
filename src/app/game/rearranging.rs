//! A zone being rearranged. The sea is not touched until the result is kept.

use super::Game;
use crate::aquarium::catalog::ZoneId;
use crate::aquarium::rules::{Action, Arrangement, Event, Refusal};

pub struct Draft {
    pub arrangement: Arrangement,
    /// Oldest first, each with the arrangement before it.
    pub steps: Vec<(Event, Arrangement)>,
}

impl Game {
    pub(super) fn begin_draft(&mut self, zone: ZoneId) {
        let arrangement = self.session.sea().arrangement(zone);
        self.draft.get_or_insert(Draft {
            arrangement,
            steps: Vec::new(),
        });
        self.ui.clear_tool();
        // So that undo, Esc and the arrows work without a panel open.
        self.strip_wants_keyboard = true;
    }

    pub(super) fn end_draft(&mut self, keep: bool) {
        let Some(draft) = self.draft.take() else {
            return;
        };
        self.ui.clear_tool();
        self.show_in_scene(Event::TakenBack);
        if keep && !draft.steps.is_empty() {
            let outcome = self.session.arrange(&draft.arrangement);
            self.draft = outcome.is_err().then_some(draft);
            self.answer(outcome);
        }
    }

    /// In the draft, if there is one of that zone.
    pub(super) fn arrange(&mut self, arrangement: Arrangement) -> Result<Event, Refusal> {
        let Some(draft) = self
            .draft
            .as_mut()
            .filter(|it| it.arrangement.zone == arrangement.zone)
        else {
            return self.session.arrange(&arrangement);
        };
        let event = Event::Arranged(arrangement.zone);
        draft.steps.push((
            event,
            std::mem::replace(&mut draft.arrangement, arrangement),
        ));
        Ok(event)
    }

    /// `None` if the action is not one for a draft.
    pub(super) fn redraft(&mut self, action: Action) -> Option<Result<Event, Refusal>> {
        let draft = self.draft.as_mut()?;
        let before = draft.arrangement.clone();
        let outcome = self.session.sea().redraft(&mut draft.arrangement, action)?;
        draft.steps.extend(outcome.map(|event| (event, before)));
        Some(outcome)
    }
}

impl Draft {
    pub fn undo(&mut self) -> Option<Event> {
        let (event, before) = self.steps.pop()?;
        self.arrangement = before;
        Some(event)
    }
}
