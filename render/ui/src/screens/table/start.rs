//! What stands in for the host's main button while the next game can't be dealt.

use egui::{Rect, Ui};
use wildstack_game::Level;
use wildstack_protocol::HostCommand;

use crate::intent::Intent;
use crate::output::Output;
use crate::parts::bad_mix::{Mend, Mix};
use crate::widgets::button;

/// Says whether there was anything to offer.
pub fn offer_a_mend(ui: &Ui, cell: Rect, mix: Mix, level: Level, out: &mut Output) -> bool {
    let Some((words, mend)) = mix.mends().into_iter().next() else { return false };
    if button(("mend", &words), &words).primary().at(ui, cell).clicked() {
        match mend {
            Mend::AddBots(count) => (0..count).for_each(|_| out.push(HostCommand::AddBot(level))),
            Mend::SetRules(rules) => out.push(Intent::SetRules(rules)),
        }
    }
    true
}
