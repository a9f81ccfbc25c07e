//! The Caught! and UNO! buttons. Neither may look any different when there is someone to catch.

use egui::{Key, Ui};
use wildstack_game::{Action, Play, Rank, Refusal, RuleOption, View};
use wildstack_scene::Layout;

use crate::theme::{ALARM, GOLD, PANEL};
use crate::tr;
use crate::widgets::{Icon, button, pressed, rect_of};

/// The rules take a call only from a hand of one or two. A play of several cards, or a discard-all, can
/// leave one of a larger hand, so a call made before such a play is sent right after it.
#[derive(Default)]
pub struct Calls {
    /// The decision during which UNO! was pressed early.
    waiting: Option<u32>,
    /// The decision whose answer leaves one card, and is on its way with no call behind it.
    uncalled: Option<u32>,
}

impl Calls {
    /// `legal` is empty when there is no choice to make. Gives the call that is to be sent.
    pub fn show(&mut self, ui: &Ui, layout: &Layout, view: &View, legal: &[Action]) -> Option<Action> {
        view.viewer().seat().filter(|&seat| view.is_in_round(seat))?;
        let decision = view.decision();
        self.waiting.take_if(|it| *it != decision);
        self.uncalled.take_if(|it| *it != decision || !legal.is_empty());
        let [for_catch, for_uno] = layout.buttons.map(rect_of);

        let catches = view.rules().catch_penalty() > 0 && {
            let (name, enabled) = (tr!("action-catch"), view.check(Action::Catch).is_ok());
            let catch =
                button(Action::Catch, &name).fill(ALARM.lerp_to_gamma(PANEL, 0.45)).plain_class("call");
            (catch.enabled(enabled).at(ui, for_catch).clicked() | pressed(ui, Key::C)) && enabled
        };

        let is_due = view.check(Action::Uno).is_ok() || self.uncalled.is_some();
        let (name, enabled) = (tr!("action-uno"), is_due || can_call_early(view, legal));
        let mut uno = button(Action::Uno, &name).fill(GOLD).plain_class("call").enabled(enabled);
        if self.waiting.is_some() {
            uno = uno.pressed(true).with_icon(Icon::Check);
        }
        let calls = (uno.at(ui, for_uno).clicked() | pressed(ui, Key::U)) && enabled;
        if calls {
            (self.waiting, self.uncalled) = ((!is_due).then_some(decision), None);
        }
        catches.then_some(Action::Catch).or((calls && is_due).then_some(Action::Uno))
    }

    /// Says whether a call is to follow `play`, which is being sent.
    pub fn follows(&mut self, view: &View, play: Play) -> bool {
        let is_early = is_too_early(view) && cards_left(view, play) == Some(1);
        let is_waiting = self.waiting.take().is_some();
        self.uncalled = (is_early && !is_waiting).then_some(view.decision());
        is_early && is_waiting
    }
}

/// Whether one of the `legal` plays could leave a single card of a hand that is too large to call with.
pub fn can_call_early(view: &View, legal: &[Action]) -> bool {
    let could_leave_one = |action: &Action| {
        let Action::Play(play) = *action else { return false };
        cards_left(view, play).is_some_and(|left| (1..=1 + view.addable(play).len()).contains(&left))
    };
    is_too_early(view) && legal.iter().any(could_leave_one)
}

fn is_too_early(view: &View) -> bool {
    view.check(Action::Uno) == Err(Refusal::TooManyToCall)
}

/// `None` if the hand then goes to someone else, and needs no call.
fn cards_left(view: &View, play: Play) -> Option<usize> {
    let (hand, face) = (view.hand(view.viewer().seat()?), play.face());
    let has_seven_zero =
        RuleOption::ALL.iter().any(|it| it.key() == "seven_zero" && it.get(view.rules()) == "true");
    let gone = match face.rank() {
        Rank::Number(0 | 7) if has_seven_zero => return None,
        Rank::DiscardAll => {
            hand.iter().filter_map(|it| it.front()).filter(|it| it.color() == face.color()).count()
        }
        _ => 1 + play.also().count(),
    };
    hand.len().checked_sub(gone)
}
