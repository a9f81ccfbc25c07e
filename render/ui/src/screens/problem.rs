use egui::Ui;

use crate::fault::Fault;
use crate::intent::Intent;
use crate::message::Copied;
use crate::output::Output;
use crate::state::{ProblemModel, Remedy};
use crate::widgets::{button, heading, note, panel};
use crate::wording::{explanation, sentence};

const LONGEST_HEADING: usize = 60;

/// Says why something has ended, and offers what can be done next.
pub struct ProblemScreen;

impl ProblemScreen {
    pub fn show(ui: &Ui, problem: &ProblemModel) -> Output {
        let mut out = Output::default();
        panel(ui, "problem", 420.0, |ui| {
            explain(ui, &problem.fault);
            ui.add_space(4.0);
            for (index, &remedy) in problem.remedies.iter().enumerate() {
                let offer = button(remedy, label(remedy));
                if if index == 0 { offer.primary() } else { offer }.wide(ui) {
                    out.push(remedy);
                }
            }
            if let Some(details) = &problem.connection_details
                && button("copy", "Copy connection details").wide(ui)
            {
                out.push(Intent::Copy { text: details.clone(), what: Copied::ConnectionDetails });
            }
            if button("menu", "Back to the menu").wide(ui) {
                out.push(Intent::ShowMenu);
            }
        });
        out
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
