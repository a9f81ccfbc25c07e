use egui::Ui;

use crate::fault::Fault;
use crate::intent::Intent;
use crate::message::Copied;
use crate::output::Output;
use crate::parts::help;
use crate::state::{ProblemModel, Remedy};
use crate::tr;
use crate::widgets::{Stage, button, heading, note, panel, scrolled};
use crate::wording;

const LONGEST_HEADING: usize = 60;

/// Says why something has ended, and offers what can be done next.
#[derive(Default)]
pub struct ProblemScreen {
    help_is_open: bool,
}

impl ProblemScreen {
    pub fn show(&mut self, ui: &Ui, problem: &ProblemModel) -> Output {
        let mut out = Output { framing: Stage::title_framing(ui), ..Output::default() };
        if self.help_is_open {
            self.help_is_open = !help::show(ui, &mut out);
            return out;
        }
        panel(ui, "problem", 420.0, |ui| {
            scrolled(ui, 0, |ui| {
                explain(ui, &problem.fault);
                if problem.remedies.contains(&Remedy::WaitForSeat) {
                    note(ui, &tr!("people-wait-meaning"));
                }
                ui.add_space(4.0);
                self.other_ways(ui, problem, &mut out);
            });
            if let Some(&remedy) = problem.remedies.first()
                && button(remedy, &label(remedy)).primary().wide(ui)
            {
                out.push(remedy);
            }
            if button("menu", &tr!("back-to-menu")).wide(ui) {
                out.push(Intent::ShowMenu);
            }
        });
        out
    }

    fn other_ways(&mut self, ui: &mut Ui, problem: &ProblemModel, out: &mut Output) {
        for &remedy in problem.remedies.iter().skip(1) {
            if button(remedy, &label(remedy)).wide(ui) {
                out.push(remedy);
            }
        }
        match &problem.connection_details {
            Some(details) => {
                self.help_is_open = help::offer(ui);
                if button("copy", &tr!("connection-copy")).glass().wide(ui) {
                    out.push(Intent::Copy { text: details.clone(), what: Copied::ConnectionDetails });
                }
            }
            None if problem.remedies.is_empty() => help::diagnostics(ui, out),
            None => {}
        }
    }
}

fn explain(ui: &mut Ui, fault: &Fault) {
    let what = wording::what_failed(fault);
    if what.chars().count() <= LONGEST_HEADING {
        heading(ui, &what);
        wording::advice(fault).iter().for_each(|advice| note(ui, advice));
    } else {
        heading(ui, &tr!("problem"));
        note(ui, &wording::fault(fault));
    }
}

fn label(remedy: Remedy) -> String {
    match remedy {
        Remedy::WaitForSeat => tr!("remedy-wait"),
        Remedy::Watch => tr!("remedy-watch"),
        Remedy::PlayHere => tr!("remedy-play-here"),
        Remedy::ChangeName => tr!("remedy-change-name"),
        Remedy::AskToComeBack => tr!("remedy-come-back"),
        Remedy::Rejoin => tr!("remedy-rejoin"),
        Remedy::ChangeCode => tr!("remedy-change-code"),
        Remedy::Retry => tr!("remedy-retry"),
    }
}
