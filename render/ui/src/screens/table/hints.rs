//! A first game teaches itself: each hint shows when it first matters, and only then.

use egui::{Align2, RichText, Ui, vec2};
use wildstack_game::{Action, Phase, View};

use crate::output::Output;
use crate::state::{AppState, PrefChange};
use crate::theme::{self, GOLD, PAPER};
use crate::widgets::{Icon, button, card_frame, is_plain, plain_class};

#[derive(Default)]
pub struct Hints {
    showing: Option<&'static str>,
}

/// Those that fit the moment, each with the name that the settings remember it by.
fn fitting(view: &View, touching: bool, is_plain: bool) -> Vec<(&'static str, &'static str)> {
    let Some(me) = view.viewer().seat().filter(|_| !view.is_over()) else { return Vec::new() };
    let (has_choice, held) = (view.turn() == me && view.legal().len() > 1, view.hand(me).len());
    let can_play = view.legal().iter().any(|action| matches!(action, Action::Play(_)));
    let how_to_play = match touching {
        _ if is_plain => "Match the color or the symbol. Each card that fits has a button.",
        true => "Match the color or the symbol. Tap a raised card twice, or drag it to the pile.",
        false => "Match the color or the symbol. The raised cards fit.",
    };
    let hints = [
        (
            has_choice && held == 2 && !view.has_called(me),
            "uno",
            "Press UNO! before you play your second-last card, or you may be caught.",
        ),
        (
            can_play && view.phase() == Phase::Stack,
            "stack",
            "Pass the stack on with a + card of your own, or take it.",
        ),
        (
            view.legal().contains(&Action::Challenge),
            "challenge",
            "Challenge if you think they held the color before. If they didn't, you draw 2 more.",
        ),
        (has_choice && view.phase() == Phase::Turn, "play", how_to_play),
        // It doesn't ask who has called, and so gives nothing away.
        (
            (0..view.seats()).any(|seat| seat != me && view.hand(seat).len() <= 2),
            "catch",
            "If someone gets down to one card without calling, be quick and press Caught!",
        ),
    ];
    hints.into_iter().filter(|hint| hint.0).map(|(_, name, text)| (name, text)).collect()
}

impl Hints {
    pub fn show(&mut self, ui: &Ui, app: AppState, out: &mut Output) {
        let (scene, touching) = (&app.presenter.scene, ui.input(egui::InputState::has_touch_screen));
        let mut hints = fitting(app.presenter.view(), touching, is_plain(ui.ctx()));
        hints.retain(|(name, _)| app.prefs.hints && !app.prefs.learned.iter().any(|learned| learned == name));
        if let Some(passed) = self.showing.take_if(|shown| hints.iter().all(|(name, _)| name != shown)) {
            out.push(PrefChange::Learned(passed));
        }
        let Some(&(name, text)) = hints.first().filter(|_| app.presenter.toast(app.now).is_none()) else {
            return;
        };
        self.showing = Some(name);

        let prompt = scene.layout().prompt;
        // It must never hide the piles.
        let (pivot, y) = match prompt.min.y - scene.draw_pile().max.y > 70.0 {
            true => (Align2::CENTER_BOTTOM, prompt.min.y - 6.0),
            false => (Align2::CENTER_TOP, if ui.ctx().content_rect().width() < 700.0 { 60.0 } else { 8.0 }),
        };
        let area = egui::Area::new(egui::Id::unique(("hint", name, touching))).fade_in(false).pivot(pivot);
        let content = |ui: &mut Ui| {
            ui.set_max_width(prompt.size().x - 76.0);
            let words = ui.label(RichText::new(text).font(theme::regular(15.0)).color(PAPER));
            plain_class(ui, words.id, "aside");
            let close =
                Align2::LEFT_CENTER.anchor_size(words.rect.right_center() + vec2(6.0, 0.0), vec2(44.0, 44.0));
            ui.expand_to_include_x(close.right() - 12.0);
            button("dismiss", "Dismiss the hint")
                .icon(Icon::Cross)
                .plain_class("aside")
                .fill(egui::Color32::TRANSPARENT)
                .at(ui, close)
                .clicked()
        };
        let frame = card_frame(10).corner_radius(14).stroke((1.5, GOLD)).shadow(egui::Shadow::NONE);
        let place = egui::pos2(prompt.center().x, y);
        if area.fixed_pos(place).show(ui.ctx(), |ui| frame.show(ui, content).inner).inner {
            out.push(PrefChange::Learned(name));
            self.showing = None;
        }
    }
}
