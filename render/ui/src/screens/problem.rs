use egui::Ui;
use wildstack_net::{Address, Denial, Ending, Trouble};

use super::sentence;
use super::widgets::{button, copy, heading, note, panel};
use crate::app::{Env, Launch, Live, connection_text};

/// Says why something has ended, and offers what can be done next.
pub struct Problem {
    title: String,
    advice: String,
    offers: Vec<(&'static str, Launch)>,
    /// The connection details, if a connection is what failed.
    details: Option<String>,
}

impl Problem {
    /// `message` may have advice after a semicolon.
    pub fn new(message: &str, env: &mut Env) -> Self {
        env.stage.narration.push_back(sentence(message));
        let (title, advice) = match message.rsplit_once("; ").unwrap_or((message, "")) {
            (short, advice) if short.len() <= 60 => (short, advice),
            _ => ("That didn't work", message),
        };
        Self { title: sentence(title), advice: sentence(advice), offers: Vec::new(), details: None }
    }

    pub fn after(ending: &Ending, live: &Live, env: &mut Env) -> Self {
        let mut problem = Self::new(&ending.to_string(), env);
        let Some(joining) = &live.joining else { return problem };
        let address = &joining.address;
        problem.details = matches!(ending, Ending::Unreachable(_)).then(|| connection_text(&live.state));
        let name = joining.name().map(str::to_owned);
        let join = |wait| Launch::Join { address: address.clone(), name: name.clone(), wait };
        let watch =
            Launch::Join { address: Address { watch: true, ..address.clone() }, name: None, wait: false };
        problem.offers = match ending {
            Ending::Denied(Denial::Full | Denial::Started) | Ending::DamagedSeat { .. } => {
                vec![("Watch, and play the next game", join(true)), ("Just watch", watch)]
            }
            Ending::Denied(Denial::Replaced) => vec![
                ("Play here instead", join(false)),
                ("Join under another name", Launch::AskName(address.clone())),
            ],
            Ending::Denied(Denial::Removed) => vec![("Ask to come back", join(true))],
            // Its host may open it again.
            Ending::Denied(Denial::Closed) => vec![("Rejoin", join(false))],
            Ending::Unreachable(Trouble::NoSuchRoom | Trouble::NotOnThisNetwork) => {
                if env.typed_code.is_empty() {
                    env.typed_code = joining.code().map(ToString::to_string).unwrap_or_default();
                }
                vec![("Change the code", Launch::Menu), ("Try again", join(false))]
            }
            Ending::OtherVersion(_) | Ending::UnknownRule(_) | Ending::Left => Vec::new(),
            _ => vec![("Try again", join(false))],
        };
        problem
    }

    pub fn show(&mut self, ui: &Ui, env: &mut Env) {
        panel(ui, "problem", 420.0, |ui| {
            heading(ui, &self.title);
            if !self.advice.is_empty() {
                note(ui, &self.advice);
            }
            ui.add_space(4.0);
            let offer = |(index, (name, _)): (usize, &(&str, _))| {
                if index == 0 { button(name).primary() } else { button(name) }.wide(ui)
            };
            let clicks: Vec<_> = self.offers.iter().enumerate().map(offer).collect();
            env.next = clicks.iter().position(|&clicked| clicked).map(|index| self.offers.remove(index).1);
            if let Some(details) =
                self.details.as_ref().filter(|_| button("Copy connection details").wide(ui))
            {
                copy(ui, &mut env.stage, details, "Details");
            }
            if button("Back to the menu").wide(ui) {
                env.next = Some(Launch::Menu);
            }
        });
    }
}
