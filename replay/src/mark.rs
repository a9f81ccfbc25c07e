use wildstack_game::{DrawCause, Event, Step};

/// What makes a step worth finding again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// A seat takes a stack, draws for a roulette, or goes out at the mercy limit.
    Stack,
    /// A seat is caught without a call.
    Catch,
    /// A seat calls UNO!
    Call,
    /// The round is decided or abandoned.
    RoundEnd,
}

impl Mark {
    /// The mark of a step's last event that has one.
    pub fn of<C>(step: &Step<C>) -> Option<Self> {
        step.events().iter().rev().find_map(|event| match event {
            Event::Drew { cause: DrawCause::Stack | DrawCause::Roulette, .. } | Event::WentOut { .. } => {
                Some(Self::Stack)
            }
            Event::Caught { .. } => Some(Self::Catch),
            Event::Called { .. } => Some(Self::Call),
            Event::Won { .. } | Event::Abandoned => Some(Self::RoundEnd),
            _ => None,
        })
    }
}
