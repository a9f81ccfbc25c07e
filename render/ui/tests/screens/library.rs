use wildstack_ui::screens::LibraryScreen;
use wildstack_ui::state::{LibraryEntry, LibraryModel, Outcome, ReplaySummary};
use wildstack_ui::{Intent, LibraryIntent, ReplayFault};

use crate::rig::Rig;

fn last_page() -> Rig {
    let summary = ReplaySummary {
        outcome: Outcome::Won { winner: "Ana".into() },
        began: 0,
        is_watched: true,
        names: vec!["Ana".into(), "Ben".into()],
    };
    let entries = vec![
        LibraryEntry { file: "a.wsr".into(), summary: Ok(summary) },
        LibraryEntry { file: "b.wsr".into(), summary: Err(ReplayFault::Missing.into()) },
    ];
    let (mut screen, library) =
        (LibraryScreen::default(), LibraryModel { page: 1, pages: 2, entries, may_be_cleared: false });
    Rig::new(move |ui, _| screen.show(ui, &library))
}

#[test]
fn replays_are_counted_across_pages_and_asked_for_by_their_files() {
    let mut rig = last_page();
    assert!(rig.shows("Ana won: Watched · Ana, Ben") && rig.shows("b.wsr: There is no such file"));
    assert_eq!(rig.click("Watch replay 6"), [LibraryIntent::Watch("a.wsr".into()).into()]);
    assert_eq!(rig.click("Save replay 7"), [LibraryIntent::Save("b.wsr".into()).into()]);
    assert_eq!(rig.click("Save all replays"), [LibraryIntent::SaveAll.into()]);
    assert_eq!(rig.click("Older"), []);
    assert_eq!(rig.click("Newer"), [LibraryIntent::TurnTo(0).into()]);
    assert_eq!(rig.click("Close"), [Intent::ShowMenu]);
}

#[test]
fn only_the_replay_that_was_asked_about_last_can_be_deleted() {
    let mut rig = last_page();
    rig.open("Delete replay 6");
    rig.open("Delete replay 7");
    assert!(!rig.shows("Really delete replay 6"));
    assert_eq!(rig.click("Really delete replay 7"), [LibraryIntent::Delete("b.wsr".into()).into()]);
}
