//! What is on show: a position in a timeline, the scene that follows it, and what is said of it.
//! Playing, watching and scrubbing differ only in who moves the position.

use std::time::Duration;

use wildstack_assets::{Effect, Sound};
use wildstack_game::{Bot, Event, Game, Glimpse, Level, Phase, Rules, Seat, Seed, View, Viewer};
use wildstack_protocol::Emote;
use wildstack_replay::Timeline;
use wildstack_scene::Scene;

use crate::bubble::{BUBBLE_TIME, Bubble, Callout};
use crate::message::Message;
use crate::playback::Playback;
use crate::wording;

const TOAST_TIME: Duration = Duration::from_millis(3500);

pub struct Presenter {
    pub scene: Scene,
    /// How many steps are on show, and the view after them.
    position: usize,
    view: View,
    /// When the round on show was decided.
    won_at: Option<Duration>,
    bubbles: Vec<Bubble>,
    /// With the time at which it goes.
    toast: Option<(Message, Duration)>,
    narration: Vec<Message>,
    sounds: Vec<Effect>,
}

impl Default for Presenter {
    fn default() -> Self {
        Self {
            scene: Scene::default(),
            position: 0,
            view: View::new(Rules::default(), Viewer::Public),
            won_at: None,
            bubbles: Vec::new(),
            toast: None,
            narration: Vec::new(),
            sounds: Vec::new(),
        }
    }
}

impl Presenter {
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
    pub fn advance(&mut self, timeline: &Timeline, names: &[String], now: Duration) {
        let Some(step) = &timeline.steps_after(self.position).next() else { return };
        self.position += 1;
        self.view = timeline.view_at(self.position);
        match self.position {
            1 => self.scene.begin(&self.view, step),
            _ => self.scene.follow(&self.view, step),
        }
        self.won_at = step.ends_round().then_some(now);
        let viewer = self.view.viewer();
        for event in step.events() {
            self.narrate(Message::Event { event: event.clone(), names: names.to_vec() });
            self.narration.extend(begins_turn_of(viewer, event).then_some(Message::YourTurn));
            self.sounds.extend(sound_of(event, viewer).filter(|sound| !self.sounds.contains(sound)));
            if let Some((seat, callout)) = Callout::of(event) {
                self.pop_up(Bubble { seat, callout, since: now });
            }
        }
    }

    pub fn play_back(&mut self, playback: Playback, timeline: &Timeline, names: &[String], now: Duration) {
        match playback {
            Playback::Advance => self.advance(timeline, names, now),
            Playback::Seek(position) => self.jump(timeline, position),
        }
    }

    /// Lays out a game in progress, behind screens that have none of their own. A spectator could take
    /// a hand in it for a real one, and gets none.
    pub fn show_backdrop(&mut self, with_a_hand: bool) {
        self.rewind();
        let seed = Seed::from_number(11);
        let Ok((mut game, _)) = Game::new(Rules::default(), 5, seed) else { return };
        let mut bot = Bot::new(Level::Normal, seed, 0);
        for _ in 0..4 {
            let action = bot.choose(&game.view(Viewer::Seat(game.turn())));
            action.and_then(|action| game.apply(game.turn(), action, Duration::ZERO).ok());
        }
        self.scene.show(&game.view(if with_a_hand { Viewer::Seat(0) } else { Viewer::Public }));
    }

    pub fn show_emote(&mut self, seat: Seat, emote: Emote, now: Duration) {
        self.pop_up(Bubble { seat: Some(seat), callout: Callout::Emote(emote), since: now });
    }

    fn pop_up(&mut self, bubble: Bubble) {
        self.bubbles.retain(|older| older.seat != bubble.seat);
        self.bubbles.push(bubble);
    }

    /// Tells a screen reader, and shows nothing.
    pub fn narrate(&mut self, message: Message) {
        self.narration.push(message);
    }

    /// Shows and speaks a short message.
    pub fn notify(&mut self, message: Message, now: Duration) {
        let length = wording::sentence_of(&message).map_or(0, |words| words.len());
        let reading_time = Duration::from_millis(40) * length.saturating_sub(40) as u32;
        self.narrate(message.clone());
        self.toast = Some((message, now + TOAST_TIME + reading_time));
    }

    pub fn take_narration(&mut self) -> Vec<Message> {
        std::mem::take(&mut self.narration)
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        self.sounds.drain(..).map(|effect| Sound { effect, pan: 0.0 }).collect()
    }

    pub(crate) fn won_at(&self) -> Option<Duration> {
        self.won_at
    }

    pub(crate) fn bubbles(&self, now: Duration) -> impl Iterator<Item = &Bubble> {
        self.bubbles.iter().filter(move |bubble| now < bubble.since + BUBBLE_TIME)
    }

    /// The message on show, and how much longer it stays.
    pub(crate) fn toast(&self, now: Duration) -> Option<(&Message, Duration)> {
        self.toast.as_ref().and_then(|(message, until)| Some((message, until.checked_sub(now)?)))
    }
}

fn begins_turn_of(viewer: Viewer, event: &Event<Glimpse>) -> bool {
    matches!(*event, Event::Turn { seat, phase: Phase::Turn | Phase::Stack, .. } if viewer == Viewer::Seat(seat))
}

fn sound_of(event: &Event<Glimpse>, viewer: Viewer) -> Option<Effect> {
    Some(match *event {
        Event::Played { .. } => Effect::Land,
        Event::Drew { .. } => Effect::Slide,
        Event::Began { .. }
        | Event::Reshuffled
        | Event::Flipped { .. }
        | Event::Swapped { .. }
        | Event::Rotated { .. } => Effect::Shuffle,
        Event::Called { .. } => Effect::Uno,
        Event::Caught { .. } | Event::Challenged { .. } => Effect::Caught,
        Event::Won { .. } => Effect::Win,
        _ if begins_turn_of(viewer, event) => Effect::YourTurn,
        _ => return None,
    })
}
