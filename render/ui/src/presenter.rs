//! What is on show: a position in a timeline, the scene that follows it, and what is said of it.
//! Playing, watching and scrubbing differ only in who moves the position.

use std::collections::VecDeque;
use std::time::Duration;
use wildstack_assets::Effect;

use wildstack_game::{DrawCause, Event, Glimpse, Phase, Rules, Seat, View, Viewer};
use wildstack_net::platform::now;
use wildstack_render::Scene;
use wildstack_replay::Timeline;

use super::narrator::sentence_for;

pub const BUBBLE_TIME: Duration = Duration::from_millis(1500);
const TOAST_TIME: Duration = Duration::from_millis(3500);

/// A word that pops up over a seat, or over the middle of the table.
#[derive(Clone, Debug)]
pub struct Bubble {
    pub seat: Option<Seat>,
    pub text: String,
    pub tone: Tone,
    pub since: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Tone {
    Plain,
    Call,
    Blow,
}

pub struct Stage {
    pub scene: Scene,
    /// How many steps are on show, and the view after them.
    position: usize,
    view: View,
    /// When the round on show was decided.
    pub won_at: Option<Duration>,
    bubbles: Vec<Bubble>,
    toast: Option<(String, Duration)>,
    pub narration: VecDeque<String>,
    pub sounds: Vec<Effect>,
}

impl Default for Stage {
    fn default() -> Self {
        Self {
            scene: Scene::default(),
            position: 0,
            view: View::new(Rules::default(), Viewer::Public),
            won_at: None,
            bubbles: Vec::new(),
            toast: None,
            narration: VecDeque::new(),
            sounds: Vec::new(),
        }
    }
}

impl Stage {
    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// Starts on another timeline, leaving the cards where they are for its deal to gather.
    pub fn rewind(&mut self) {
        (self.position, self.won_at) = (0, None);
        self.view = View::new(*self.view.rules(), Viewer::Public);
        self.bubbles.clear();
    }

    /// Shows any position at once, with the cards flying straight to their places.
    pub fn jump(&mut self, timeline: &Timeline, position: usize) {
        self.rewind();
        self.position = position.min(timeline.len());
        self.view = timeline.view_at(self.position);
        self.scene.show(&self.view);
    }

    /// Plays out the next step, if there is one.
    pub fn advance(&mut self, timeline: &Timeline, names: &[String]) {
        let Some(step) = &timeline.steps_after(self.position).next() else { return };
        self.position += 1;
        self.view = timeline.view_at(self.position);
        match self.position {
            1 => self.scene.begin(&self.view, step),
            _ => self.scene.follow(&self.view, step),
        }
        self.won_at = step.ends_round().then(now);
        for event in step.events() {
            self.narration.extend(sentence_for(event, names));
            self.sounds
                .extend(sound_of(event, self.view.viewer()).filter(|sound| !self.sounds.contains(sound)));
            self.mark(event);
        }
    }

    fn mark(&mut self, event: &Event<Glimpse>) {
        let (seat, text, tone) = match *event {
            Event::Called { seat } => (Some(seat), "UNO!".to_owned(), Tone::Call),
            Event::Skipped { seat } => (Some(seat), "Skipped".to_owned(), Tone::Plain),
            Event::TimedOut { seat } => (Some(seat), "Time's up".to_owned(), Tone::Plain),
            Event::Caught { victim, .. } => (Some(victim), "Caught!".to_owned(), Tone::Blow),
            Event::Drew { seat, ref cards, cause: DrawCause::Stack } => {
                (Some(seat), format!("+{}", cards.len()), Tone::Blow)
            }
            Event::Challenged { accused, guilty: true, .. } => {
                (Some(accused), "Bluff!".to_owned(), Tone::Blow)
            }
            Event::Challenged { accused, .. } => (Some(accused), "Fair play".to_owned(), Tone::Plain),
            Event::Won { seat, .. } => (Some(seat), "Winner!".to_owned(), Tone::Call),
            Event::Abandoned => (None, "Abandoned".to_owned(), Tone::Plain),
            Event::Reversed => (None, "Reverse".to_owned(), Tone::Plain),
            Event::Reshuffled => (None, "Reshuffle".to_owned(), Tone::Plain),
            Event::Flipped { .. } => (None, "Flip!".to_owned(), Tone::Plain),
            Event::Swapped { .. } | Event::Rotated { .. } => (None, "Swap!".to_owned(), Tone::Plain),
            Event::Hinted => (None, "Psst… did someone forget?".to_owned(), Tone::Call),
            Event::Turn { seat, phase: Phase::Turn | Phase::Stack, .. }
                if self.view.viewer() == Viewer::Seat(seat) =>
            {
                return self.narration.push_back("Your turn".to_owned());
            }
            _ => return,
        };
        self.pop_up(seat, text, tone);
    }

    pub fn pop_up(&mut self, seat: Option<Seat>, text: String, tone: Tone) {
        self.bubbles.retain(|bubble| bubble.seat != seat);
        self.bubbles.push(Bubble { seat, text, tone, since: now() });
    }

    pub fn bubbles(&mut self) -> &[Bubble] {
        self.bubbles.retain(|bubble| now() < bubble.since + BUBBLE_TIME);
        &self.bubbles
    }

    /// Shows and speaks a short message.
    pub fn notify(&mut self, message: &str) {
        let message = crate::ui::sentence(message);
        let reading_time = Duration::from_millis(40) * message.len().saturating_sub(40) as u32;
        self.narration.push_back(message.clone());
        self.toast = Some((message, now() + TOAST_TIME + reading_time));
    }

    /// The message on show, and how much longer it stays.
    pub fn toast(&self) -> Option<(&str, Duration)> {
        self.toast.as_ref().and_then(|(message, until)| Some((message.as_str(), until.checked_sub(now())?)))
    }
}

fn sound_of(event: &Event<Glimpse>, viewer: Viewer) -> Option<Effect> {
    Some(match *event {
        Event::Played { .. } => Effect::Play,
        Event::Drew { .. } => Effect::Draw,
        Event::Began { .. }
        | Event::Reshuffled
        | Event::Flipped { .. }
        | Event::Swapped { .. }
        | Event::Rotated { .. } => Effect::Shuffle,
        Event::Turn { seat, phase: Phase::Turn | Phase::Stack, .. } if viewer == Viewer::Seat(seat) => {
            Effect::YourTurn
        }
        Event::Called { .. } => Effect::Uno,
        Event::Caught { .. } | Event::Challenged { .. } => Effect::Caught,
        Event::Won { .. } => Effect::Win,
        _ => return None,
    })
}
