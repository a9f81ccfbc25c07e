use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use egui::Key;
use wildstack_game::Rules;
use wildstack_ui::screens::LibraryScreen;
use wildstack_ui::state::{LibraryEntry, LibraryModel, Outcome, ReplaySummary};
use wildstack_ui::{Intent, LibraryIntent, ReplayFault};

use crate::rig::Rig;

/// File 1 is missing, and every hundredth is a game of Flip that Zoë won.
fn read(file: &str) -> LibraryEntry {
    let number: usize = file.trim_end_matches(".wsr").parse().unwrap();
    let (winner, preset) = if number % 100 == 99 { ("Zoë", "flip") } else { ("Ana", "party") };
    let summary = ReplaySummary {
        outcome: Outcome::Won { winner: winner.into() },
        // The middle of June 2026, in any time zone.
        began: 1_781_524_800,
        length: Duration::from_secs(185),
        rules: Rules::preset(preset).unwrap(),
        is_watched: true,
        names: vec![winner.into(), "Ben".into()],
    };
    let summary = if number == 1 { Err(ReplayFault::Missing.into()) } else { Ok(summary) };
    LibraryEntry { file: file.into(), summary: Some(summary) }
}

/// It reads what the screen asks for.
fn library_and_model(count: usize) -> (Rig, Rc<RefCell<LibraryModel>>) {
    let files = (0..count).map(|number| format!("{number}.wsr")).collect();
    let (mut screen, model) =
        (LibraryScreen::default(), Rc::new(RefCell::new(LibraryModel::new(files, false))));
    let shared = model.clone();
    let rig = Rig::new(move |ui, _| {
        let mut output = screen.show(ui, &shared.borrow());
        output.intents.retain(|intent| {
            let Intent::Library(LibraryIntent::Read(files)) = intent else { return true };
            shared.borrow_mut().fill_in(files.iter().map(|file| read(file)).collect());
            false
        });
        output
    });
    (rig, model)
}

pub fn library(count: usize) -> Rig {
    library_and_model(count).0
}

#[test]
fn replays_show_their_time_and_length_and_are_asked_for_by_their_files() {
    let mut rig = library(2);
    assert!(rig.shows_part("Jun 2026, ") && rig.shows_part(" · 3:05 long: Watched · Party · Ana, Ben"));
    assert!(rig.shows("1.wsr: There is no such file"));
    assert_eq!(rig.click("Watch replay 1"), [LibraryIntent::Watch("0.wsr".into()).into()]);
    assert_eq!(rig.click("Save replay 2"), [LibraryIntent::Save("1.wsr".into()).into()]);
    assert_eq!(rig.click("Save all replays"), [LibraryIntent::SaveAll.into()]);
    assert_eq!(rig.click("Close"), [Intent::ShowMenu]);
}

#[test]
fn only_the_replay_that_was_asked_about_last_can_be_deleted() {
    let mut rig = library(2);
    rig.open("Delete replay 1");
    rig.open("Delete replay 2");
    assert!(!rig.shows("Really delete replay 1"));
    assert_eq!(rig.click("Really delete replay 2"), [LibraryIntent::Delete("1.wsr".into()).into()]);
}

#[test]
fn of_thousands_only_those_in_sight_are_read_and_the_arrows_scroll_on() {
    let (mut rig, model) = library_and_model(5000);
    (0..32).for_each(|_| assert_eq!(rig.press(Key::ArrowDown), []));
    assert_eq!(rig.focused().as_deref(), Some("Watch replay 30"));
    assert!(rig.has_in_sight("Watch replay 30") && !rig.shows("Watch replay 1") && rig.shows("5000 replays"));
    let read = model.borrow().entries.iter().filter(|entry| entry.summary.is_some()).count();
    assert!((30..40).contains(&read), "{read}");
}

#[test]
fn a_search_reads_on_to_the_end_and_finds_names_rules_and_dates() {
    let mut rig = library(200);
    rig.fill("Search the replays", "ZOË");
    assert!(rig.shows_part(" so far…"));
    (0..200 / LibraryModel::BATCH).for_each(|_| assert_eq!(rig.settle(), []));
    assert!(rig.shows("2 of 200"));
    assert_eq!(rig.click("Watch replay 200"), [LibraryIntent::Watch("199.wsr".into()).into()]);
    for (query, tally) in [("flip ben", "2 of 200"), ("jun 2026", "199 of 200"), ("flip ana", "0 of 200")] {
        rig.fill("Search the replays", query);
        assert!(rig.shows(tally), "{query}");
    }
    assert!(rig.shows_part("No replay has all of those words"));
}
