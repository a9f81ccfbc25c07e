use egui::Ui;
use wildstack_net_types::Address;
use wildstack_protocol::Ending;
use wildstack_ui::screens::ProblemScreen;
use wildstack_ui::state::{ProblemModel, Remedy};
use wildstack_ui::wording::connection_text;
use wildstack_ui::{Fault, Output};

use super::context::Context;
use super::launch::Launch;
use super::table_client::TableClient;

pub struct ProblemController {
    model: ProblemModel,
    screen: ProblemScreen,
    /// Where a guest went, and under which name.
    attempt: Option<(Address, Option<String>)>,
}

impl ProblemController {
    pub fn new(fault: Fault, context: &mut Context) -> Self {
        context.presenter.narrate(fault.clone().into());
        let model = ProblemModel { fault, remedies: &[], connection_details: None };
        Self { model, screen: ProblemScreen::default(), attempt: None }
    }

    pub fn after(ending: &Ending, client: &TableClient, context: &mut Context) -> Self {
        let mut problem = Self::new(Fault::Ended(ending.clone()), context);
        let Some(joining) = client.joining() else { return problem };
        problem.attempt = Some((joining.address.clone(), joining.name().map(str::to_owned)));
        problem.model.remedies = Remedy::after(ending);
        problem.model.connection_details =
            matches!(ending, Ending::Unreachable(_)).then(|| connection_text(&client.model.state));
        if problem.model.remedies.contains(&Remedy::ChangeCode) && context.typed_code.is_empty() {
            context.typed_code = joining.code().map(ToString::to_string).unwrap_or_default();
        }
        problem
    }

    pub fn show(&mut self, ui: &Ui) -> Output {
        self.screen.show(ui, &self.model)
    }

    pub fn carry_out(&self, remedy: Remedy, context: &mut Context) {
        context.next = self.attempt.clone().map(|(address, name)| match remedy {
            Remedy::WaitForSeat | Remedy::AskToComeBack => Launch::Join { address, name, wait: true },
            Remedy::PlayHere | Remedy::Rejoin | Remedy::Retry => Launch::Join { address, name, wait: false },
            Remedy::Watch => {
                Launch::Join { address: Address { watch: true, ..address }, name: None, wait: false }
            }
            Remedy::ChangeName => Launch::AskName(address),
            Remedy::ChangeCode => Launch::Menu,
        });
    }
}
