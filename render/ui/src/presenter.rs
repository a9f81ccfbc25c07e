//! What is on show: a position in a timeline, the scene that follows it, and what is said of it.
//! Playing, watching and scrubbing differ only in who moves the position.

use std::time::Duration;

use wildstack_assets::{Effect, Sound};
use wildstack_game::{Event, Glimpse, Phase, Rules, Seat, View, Viewer};
use wildstack_protocol::{Emote, GameLog};
use wildstack_replay::Timeline;
use wildstack_scene::{CameraMode, Cast, Framing, Gesture, Scene, Shot};

use crate::backdrop;
use crate::bubble::{BUBBLE_TIME, Bubble, Callout};
use crate::message::Message;
use crate::playback::Playback;
use crate::upshot::Upshot;
use crate::{stakes, wording};

const TOAST_TIME: Duration = Duration::from_millis(3500);
/// How long the last card, the confetti and the count have the table to themselves, at the usual speed.
const APPLAUSE_SECS: f32 = 2.7;
/// The press that won the round often comes twice.
const UNSKIPPABLE_SECS: f32 = 0.7;

pub struct Presenter {
    pub scene: Scene,
    /// How many steps are on show, and the view after them.
    position: usize,
    view: View,
    /// When the round on show was decided.
    won_at: Option<Duration>,
    /// What each hand was then worth, where that is known.
    points_held: Vec<u32>,
    /// For when the player only watches.
    camera_choice: CameraMode,
    bubbles: Vec<Bubble>,
    /// With the time at which it goes.
    toast: Option<(Message, Duration)>,
    narration: Vec<Message>,
    has_chime: bool,
}

impl Default for Presenter {
    fn default() -> Self {
        Self {
            scene: Scene::default(),
            position: 0,
            view: View::new(Rules::default(), Viewer::Public),
            won_at: None,
            points_held: Vec::new(),
            camera_choice: CameraMode::Director,
            bubbles: Vec::new(),
            toast: None,
            narration: Vec::new(),
            has_chime: false,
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
        (self.position, self.won_at, self.points_held) = (0, None, Vec::new());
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
        if step.ends_round() || !self.view.is_over() {
            (self.won_at, self.points_held) = (step.ends_round().then_some(now), Vec::new());
        }
        let viewer = self.view.viewer();
        for event in step.events() {
            self.narrate(Message::Event { event: event.clone(), names: names.to_vec() });
            self.narration.extend(warning_after(event, &self.view));
        }
        for upshot in Upshot::all_of(step.events(), &self.view) {
            self.narrate(Message::Upshot { upshot, names: names.to_vec() });
        }
        let is_my_turn = step.events().iter().any(|event| begins_turn_of(viewer, event));
        self.narration.extend(is_my_turn.then_some(Message::YourTurn));
    }

    pub fn play_back(&mut self, playback: Playback, timeline: &Timeline, names: &[String], now: Duration) {
        match playback {
            Playback::Advance => self.advance(timeline, names, now),
            Playback::Seek(position) => self.jump(timeline, position),
        }
    }

    /// Lays out a game behind screens that have none of their own.
    pub fn show_backdrop(&mut self, with_a_hand: bool) {
        self.rewind();
        backdrop::game(with_a_hand).iter().for_each(|view| self.scene.show(view));
    }

    pub fn show_lobby(&mut self) {
        self.rewind();
        backdrop::deck().iter().for_each(|view| self.scene.show(view));
    }

    /// Takes what a screen has asked for. A game stays in sight behind a wait, and what was on show
    /// stays until the deal.
    pub fn set_stage(&mut self, framing: Framing, cast: Cast, is_watching: bool) {
        let framing = match (framing.shot, self.position) {
            (Shot::Play, 0) => return,
            (Shot::Title, 1..) => Framing::default(),
            _ => framing,
        };
        let is_directed = is_watching && framing.shot == Shot::Play;
        self.scene.set_camera_mode(if is_directed { self.camera_choice } else { CameraMode::Chair });
        self.scene.set_stage(framing, cast);
    }

    pub fn choose_camera(&mut self, mode: CameraMode) {
        self.camera_choice = mode;
    }

    /// Turns up the hands of a round that has just ended in `game`, as far as this viewer may see them.
    pub fn show_what_was_held(&mut self, game: &GameLog) {
        if self.position == game.timeline.len() && self.view.is_over() {
            if self.points_held.is_empty() {
                self.points_held = game.points_held().unwrap_or_default();
            }
            if self.scene.awaits_hands() {
                game.final_hands().into_iter().for_each(|all| self.scene.turn_up(all));
            }
        }
    }

    /// Moves the scene on, and says whether it needs another frame at once.
    pub fn animate(&mut self, secs: f32, now: Duration) -> bool {
        let is_moving = self.scene.update(secs);
        for event in self.scene.take_announcements() {
            let Some((seat, callout)) = Callout::of(&event, self.scene.view()) else { continue };
            // The count takes a winner's place.
            if callout != Callout::Winner || self.view.points() == 0 {
                self.pop_up(Bubble { seat, callout, since: now });
            }
        }
        is_moving
    }

    /// For any press, which cuts a deal or a win short. Says whether it has brought on the results.
    pub fn skip(&mut self, now: Duration) -> bool {
        let is_applauding = self.applause_secs(now).is_some_and(|secs| secs > UNSKIPPABLE_SECS);
        if is_applauding || self.scene.is_dealing() {
            self.won_at.take_if(|_| is_applauding);
            self.scene.hurry();
        }
        is_applauding
    }

    pub fn show_emote(&mut self, seat: Seat, emote: Emote, now: Duration) {
        let gesture = match emote {
            Emote::Hello => Gesture::Wave,
            Emote::Nice => Gesture::Clap,
            Emote::Ouch => Gesture::Wince,
            Emote::Hmm => Gesture::Ponder,
            Emote::GoodGame => Gesture::Bow,
        };
        self.scene.gesture(seat, gesture);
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

    /// Calls for the player's attention.
    pub fn chime(&mut self) {
        self.has_chime = true;
    }

    pub fn take_sounds(&mut self) -> Vec<Sound> {
        let chime =
            std::mem::take(&mut self.has_chime).then_some(Sound { effect: Effect::YourTurn, pan: 0.0 });
        self.scene.take_sounds().into_iter().chain(chime).collect()
    }

    pub(crate) fn camera_choice(&self) -> CameraMode {
        self.camera_choice
    }

    /// How far into its applause the round on show is, on the scene's clock.
    pub(crate) fn applause_secs(&self, now: Duration) -> Option<f32> {
        let secs = now.saturating_sub(self.won_at?).as_secs_f32() * self.scene.speed();
        (secs < APPLAUSE_SECS).then_some(secs)
    }

    /// How much longer that lasts.
    pub(crate) fn applause_left(&self, now: Duration) -> Option<Duration> {
        self.applause_secs(now)
            .map(|secs| Duration::from_secs_f32((APPLAUSE_SECS - secs) / self.scene.speed()))
    }

    pub(crate) fn points_held(&self) -> &[u32] {
        &self.points_held
    }

    pub(crate) fn bubbles(&self, now: Duration) -> impl Iterator<Item = &Bubble> {
        self.bubbles.iter().filter(move |bubble| now < bubble.since + BUBBLE_TIME)
    }

    /// The message on show, and how much longer it stays.
    pub(crate) fn toast(&self, now: Duration) -> Option<(&Message, Duration)> {
        self.toast.as_ref().and_then(|(message, until)| Some((message, until.checked_sub(now)?)))
    }
}

/// For a player whose hand `event` has brought near the mercy limit.
fn warning_after(event: &Event<Glimpse>, view: &View) -> Option<Message> {
    let me = view.viewer().seat()?;
    let has_grown = match *event {
        Event::Drew { seat, .. } => seat == me,
        Event::Swapped { seat, with, .. } => seat == me || with == me,
        _ => matches!(event, Event::Rotated { .. } | Event::Redealt { .. }),
    };
    let limit = stakes::near_limit(view, me).filter(|_| has_grown)?;
    Some(Message::NearLimit { held: view.hand(me).len(), limit })
}

fn begins_turn_of(viewer: Viewer, event: &Event<Glimpse>) -> bool {
    matches!(*event, Event::Turn { seat, phase: Phase::Turn | Phase::Stack, .. } if viewer == Viewer::Seat(seat))
}
