use egui::Ui;

use crate::fault::Fault;
use crate::intent::Intent;
use crate::message::Copied;
use crate::output::Output;
use crate::parts::help;
use crate::state::{ProblemModel, Remedy};
use crate::widgets::{Stage, button, heading, note, panel, scrolled};
use crate::wording::{explanation, sentence};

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
                ui.add_space(4.0);
                self.other_ways(ui, problem, &mut out);
            });
            if let Some(&remedy) = problem.remedies.first()
                && button(remedy, label(remedy)).primary().wide(ui)
            {
                out.push(remedy);
            }
            if button("menu", "Back to the menu").wide(ui) {
                out.push(Intent::ShowMenu);
            }
        });
        out
    }

    fn other_ways(&mut self, ui: &mut Ui, problem: &ProblemModel, out: &mut Output) {
        for &remedy in problem.remedies.iter().skip(1) {
            if button(remedy, label(remedy)).wide(ui) {
                out.push(remedy);
            }
        }
        match &problem.connection_details {
            Some(details) => {
                self.help_is_open = help::offer(ui);
                if button("copy", "Copy connection details").glass().wide(ui) {
                    out.push(Intent::Copy { text: details.clone(), what: Copied::ConnectionDetails });
                }
            }
            None if problem.remedies.is_empty() => help::diagnostics(ui, out),
            None => {}
        }
    }
}

fn explain(ui: &mut Ui, fault: &Fault) {
    let words = explanation(fault);
    if words.what.chars().count() <= LONGEST_HEADING {
        heading(ui, &sentence(&words.what));
        words.advice.iter().for_each(|advice| note(ui, &sentence(advice)));
    } else {
        heading(ui, "That didn't work");
        note(ui, &sentence(&fault.to_string()));
    }
}

fn label(remedy: Remedy) -> &'static str {
    match remedy {
        Remedy::WaitForSeat => "Watch, and play the next game",
        Remedy::Watch => "Just watch",
        Remedy::PlayHere => "Play here instead",
        Remedy::ChangeName => "Join under another name",
        Remedy::AskToComeBack => "Ask to come back",
        Remedy::Rejoin => "Rejoin",
        Remedy::ChangeCode => "Change the code",
        Remedy::Retry => "Try again",
    }
}
