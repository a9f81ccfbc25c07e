use wildstack_net_types::{ConnectError, IoFault};
use wildstack_protocol::Ending;
use wildstack_ui::screens::ProblemScreen;
use wildstack_ui::state::{ProblemModel, Remedy};
use wildstack_ui::{Copied, Fault, Intent};

use crate::rig::Rig;

pub fn problem(fault: Fault, remedies: &'static [Remedy]) -> Rig {
    let problem = ProblemModel { fault, remedies, connection_details: Some("log".into()) };
    let mut screen = ProblemScreen::default();
    Rig::new(move |ui, _| screen.show(ui, &problem))
}

#[test]
fn a_wrong_code_gets_its_advice_and_its_remedies() {
    let ending = Ending::Unreachable(ConnectError::NoSuchRoom);
    let mut rig = problem(Fault::Ended(ending.clone()), Remedy::after(&ending));
    assert!(rig.shows("There is no table with that code") && rig.shows("Check the code with the host"));
    assert_eq!(rig.click("Change the code"), [Remedy::ChangeCode.into()]);
    assert_eq!(rig.click("Try again"), [Remedy::Retry.into()]);
    let copy = Intent::Copy { text: "log".into(), what: Copied::ConnectionDetails };
    assert_eq!(rig.click("Copy connection details"), [copy]);
    assert_eq!(rig.click("Can't connect?"), []);
    assert!(rig.shows("Try another network"));
    assert_eq!(rig.click("Copy diagnostics"), [Intent::CopyDiagnostics]);
}

#[test]
fn the_systems_own_words_are_never_taken_for_advice() {
    let mut rig = problem(Fault::Io(IoFault::Other("A; b".into())), &[]);
    assert!(rig.shows("A; b"));
    assert_eq!(rig.click("Back to the menu"), [Intent::ShowMenu]);
}
