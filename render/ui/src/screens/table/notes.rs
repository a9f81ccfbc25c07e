//! What is said by the hand: what a card does, what is asked, and how near the mercy limit is.

use egui::{Align2, Color32, Id, LayerId, Order, Rect, Ui, vec2};
use wildstack_game::{Phase, Rank, View};
use wildstack_scene::{HandCard, Target};

use crate::parts::note;
use crate::stakes::near_limit;
use crate::state::AppState;
use crate::theme::{ALARM, EDGE, GOLD, MUTED, PANEL, PAPER, Type};
use crate::tr;
use crate::widgets::{describe_as, fitted, paint_glass, place_text, rect_of};
use crate::wording::{self, card_effect};

/// Its words, and the color of its edge.
pub struct Note(String, Color32);

impl Note {
    /// A message has the place for as long as it lasts.
    pub fn show(&self, ui: &Ui, app: AppState) {
        if app.presenter.toast(app.now).is_none() {
            let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("note")));
            let rect = note::paint(ui, &painter, app, &self.0, [PANEL, self.1, PAPER], 0.0);
            describe_as(ui, "aside", rect, "note by the hand", &self.0);
        }
    }

    pub fn guide(words: String) -> Self {
        Self(words, GOLD)
    }

    /// Why the player is asked for a color.
    pub fn roulette(view: &View) -> Option<Self> {
        let is_asked = view.phase() == Phase::Color && view.viewer().seat() == Some(view.turn());
        (is_asked && view.top()?.rank() == Rank::WildRoulette).then(|| Self::guide(tr!("roulette-victim")))
    }

    pub fn mercy(view: &View) -> Option<Self> {
        let (me, limit) = (view.viewer().seat()?, view.rules().mercy()?);
        let held = view.hand(me).len();
        let words = match view.turn() == me && held + usize::from(view.pending()) >= limit {
            true => tr!("mercy-stack", held = held, limit = limit),
            false => wording::near_limit(held, near_limit(view, me)?),
        };
        Some(Self(words, ALARM))
    }

    /// Of the card that is lifted, under the pointer, or held down.
    pub fn effect(ui: &Ui, app: AppState, cards: &[HandCard], lifted: Option<Target>) -> Option<Self> {
        let scene = &app.presenter.scene;
        let pointer = ui.input(|it| it.pointer.press_origin().or(it.pointer.hover_pos()));
        let target = lifted.or(pointer.and_then(|at| scene.pick(glam::vec2(at.x, at.y))));
        let in_hand = cards.iter().find(|card| Some(Target::Card(card.id)) == target).map(|card| card.face);
        let on_top =
            scene.view().top().filter(|_| pointer.is_some_and(|at| rect_of(scene.top_card()).contains(at)));
        let face = in_hand.or(on_top).filter(|_| !scene.view().is_over())?;
        Some(Self(card_effect(face, scene.view().rules()), EDGE))
    }
}

/// Tells a player who is out why, where their hand was.
pub fn explain_being_out(ui: &Ui, app: AppState) {
    let scene = &app.presenter.scene;
    let is_out = scene.view().viewer().seat().is_some_and(|me| scene.view().is_out(me));
    let Some((hand, limit)) = scene.layout().hand.zip(scene.view().rules().mercy()).filter(|_| is_out) else {
        return;
    };
    let (hand, title, why) =
        (rect_of(hand), tr!("mercy-you-are-out"), tr!("mercy-you-are-out-why", limit = limit));
    let width = hand.width().min(440.0) - 32.0;
    let top = fitted(ui, &title, &[Type::Heading, Type::Label], PAPER, width, 1);
    let bottom = fitted(ui, &why, &[Type::Body], MUTED, width, 3);
    let text = Rect::from_center_size(hand.center(), vec2(width, top.size().y + bottom.size().y + 6.0));
    paint_glass(ui.painter(), text.expand(16.0), 18);
    describe_as(ui, "prompt", place_text(ui, text, Align2::CENTER_TOP, top), "out", &title);
    describe_as(ui, "aside", place_text(ui, text, Align2::CENTER_BOTTOM, bottom), "why out", &why);
}
