/// A move through the timeline on show.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Playback {
    /// Plays out the next step.
    Advance,
    /// Shows the table after so many steps.
    Seek(usize),
}
