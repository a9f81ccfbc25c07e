//! A first game teaches itself: each hint shows when it first matters, and only then.

use egui::{Align2, Id, LayerId, Order, Ui, vec2};
use wildstack_game::{Action, Phase, View};

use super::calls::can_call_early;
use crate::output::Output;
use crate::parts::note;
use crate::state::{AppState, PrefChange};
use crate::theme::{GOLD, PANEL, PAPER};
use crate::tr;
use crate::widgets::{Icon, button, describe_as, is_plain};

#[derive(Default)]
pub struct Hints {
    showing: Option<&'static str>,
}

/// Those that fit the moment, each with the name that the settings remember it by.
fn fitting(view: &View, names: &[String], touching: bool, is_plain: bool) -> Vec<(&'static str, String)> {
    let Some(me) = view.viewer().seat().filter(|&me| !view.is_over() && !view.hand(me).is_empty()) else {
        return Vec::new();
    };
    let (legal, held) = (view.legal(), view.hand(me).len());
    let can_play = |is_draw_card| {
        legal.iter().any(|it| matches!(it, Action::Play(play) if play.face().is_draw_card() == is_draw_card))
    };
    let has_choice = view.turn() == me && (legal.len() > 1 || can_play(true) || can_play(false));
    let (has_catches, on_a_stack) = (view.rules().catch_penalty() > 0, view.phase() == Phase::Stack);
    let partner = view.partner(me).and_then(|seat| names.get(seat));
    let how_to_play = match touching {
        _ if is_plain => tr!("hint-play-plain"),
        true => tr!("hint-play-touch"),
        false => tr!("hint-play"),
    };
    let is_nearly_done = |seat| seat != me && view.is_in_round(seat) && view.hand(seat).len() <= 2;
    let hints = [
        (has_catches && has_choice && held == 2 && !view.has_called(me), "uno", tr!("hint-uno")),
        (has_catches && can_call_early(view, &legal), "early-uno", tr!("hint-early-uno")),
        (on_a_stack && can_play(true), "stack", tr!("hint-stack")),
        (on_a_stack && can_play(false), "deflect", tr!("hint-deflect")),
        (legal.contains(&Action::Challenge), "challenge", tr!("hint-challenge")),
        (has_choice && view.phase() == Phase::Turn, "play", how_to_play),
        // It doesn't ask who has called, and so gives nothing away.
        (has_catches && (0..view.seats()).any(is_nearly_done), "catch", tr!("hint-catch")),
        (
            partner.is_some() && view.discard_count() < 6,
            "partner",
            tr!("hint-partner", name = partner.map_or("", String::as_str)),
        ),
    ];
    hints.into_iter().filter(|hint| hint.0).map(|(_, name, text)| (name, text)).collect()
}

impl Hints {
    /// Says whether there is one.
    pub fn show(&mut self, ui: &Ui, app: AppState, names: &[String], out: &mut Output) -> bool {
        let touching = ui.input(egui::InputState::has_touch_screen);
        let mut hints = fitting(app.presenter.view(), names, touching, is_plain(ui.ctx()));
        hints.retain(|(name, _)| app.prefs.hints && !app.prefs.learned.iter().any(|learned| learned == name));
        if let Some(passed) = self.showing.take_if(|shown| hints.iter().all(|(name, _)| name != shown)) {
            out.push(PrefChange::Learned(passed));
        }
        let has_room = app.presenter.toast(app.now).is_none() && !super::emotes::cover_the_note(ui, app);
        let Some(&(name, ref text)) = hints.first().filter(|_| has_room) else {
            return false;
        };
        self.showing = Some(name);

        let painter = ui.ctx().layer_painter(LayerId::new(Order::Middle, Id::unique("note")));
        let rect = note::paint(ui, &painter, app, text, [PANEL, GOLD, PAPER], 26.0);
        describe_as(ui, "aside", rect, "hint", text);
        let close = Align2::RIGHT_CENTER.anchor_size(rect.right_center(), vec2(44.0, 44.0));
        Icon::Cross.paint(&painter, close.center(), 6.0, PAPER);
        if button("dismiss", &tr!("hint-dismiss"))
            .caption("")
            .bare()
            .plain_class("aside")
            .at(ui, close)
            .clicked()
        {
            out.push(PrefChange::Learned(name));
            self.showing = None;
        }
        true
    }
}
