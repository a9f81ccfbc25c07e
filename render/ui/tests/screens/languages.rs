//! The picker, and whether long words fit on a phone.

use std::collections::BTreeSet;

use wildstack_game::Viewer;
use wildstack_ui::state::{PrefChange, TableModel};
use wildstack_ui::wording::{Language, set_language};

use crate::every_menu::{CASES, Case, arrive};
use crate::menu::menu;
use crate::playing::holding;
use crate::replay::paused_at_step_5;
use crate::samples::{hosted_lobby, play, roster, show, visited, whole_round};

const PHONE: [f32; 2] = [390.0, 844.0];

/// What is written over the room, which is no menu.
const GAMES: &[Case] = &[
    (|| show(holding("blue-5 red-7 wild")), &[], &[]),
    (|| show(holding("blue-5 red-7 wild")), &["Emotes"], &[]),
    (|| show(holding("blue-5 red-7 wild")), &["Play wild"], &[]),
    (|| show(hosted_lobby()), &["Show chat"], &[]),
    (|| show(hosted_lobby()), &["Show chat", "Quick phrases"], &[]),
    (|| show(holding("wild")), &["Show chat", "Move log"], &[]),
    (|| show(with_bots_standing_in()), &[], &[]),
    (|| show(watched()), &["Camera"], &[]),
    (|| show(TableModel { is_following: false, ..watched() }), &[], &[]),
    (paused_at_step_5, &["Moves"], &[]),
    (|| crate::several::holding("blue-5 red-5 red-1").seen_from(0), &["Play blue 5"], &[]),
    (|| crate::house_rules::stacked_on_ben("wild+6 blue-skip").seen_from(1), &[], &[]),
    (|| crate::house_rules::stacked_on_ben("blue-skip red-3").seen_from(1), &[], &[]),
    (|| crate::mercy::near().seen_from(1), &[], &[]),
    (|| crate::mercy::out().seen_from(1), &[], &[]),
    (|| crate::mercy::outlasted().seen_from(0), &[], &[]),
    (|| crate::teams::four("teams=open").seen_from(0), &[], &[]),
];

fn with_bots_standing_in() -> TableModel {
    let mut table = holding("blue-5 red-7 wild");
    roster(&mut table).players.iter_mut().for_each(|player| player.stand_in = true);
    table
}

fn watched() -> TableModel {
    let mut table = TableModel { origin: visited(true), ..hosted_lobby() };
    (table.state.is_host, table.state.seated) = (false, false);
    play(&mut table, &whole_round()[..5], Viewer::Public);
    table
}

/// Names and links have none of the pseudo-language's accents, and may be cut short.
fn is_translated(text: &str) -> bool {
    text.contains(['á', 'é', 'í', 'ó', 'ú'])
}

#[test]
fn nothing_is_cut_off_on_a_phone_in_a_language_that_runs_long() {
    let mut cut = BTreeSet::new();
    for (number, case) in CASES.iter().chain(GAMES).enumerate() {
        set_language(Language::ENGLISH, None);
        let mut rig = arrive(case, PHONE);
        set_language(Language::PSEUDO, None);
        rig.fit_the_scene();
        let mut seen = BTreeSet::new();
        loop {
            let (texts, before) = (rig.painted_texts(), seen.len());
            for (text, is_whole) in texts.into_iter().filter(|(text, _)| is_translated(text)) {
                cut.extend((!is_whole).then(|| format!("{text} ({:?})", case.1)));
                seen.insert(text);
            }
            if seen.len() == before {
                break;
            }
            rig.scroll_down();
        }
        assert!(!seen.is_empty(), "case {number} shows no words");
    }
    assert!(cut.is_empty(), "{cut:#?}");
}

#[test]
fn a_globe_on_the_title_and_one_in_the_settings_lead_to_every_language() {
    for way in [&["Language"][..], &["Settings", "Language: English"]] {
        let mut rig = menu(Vec::new(), Vec::new());
        way.iter().for_each(|button| _ = rig.click(button));
        assert!(Language::ALL.iter().all(|language| rig.shows(language.name)));
        assert_eq!(rig.activate("English"), [PrefChange::Language(Some(Language::ENGLISH)).into()]);
        assert_eq!(rig.activate("As the system"), [PrefChange::Language(None).into()]);
        rig.open("Close");
        assert!(rig.shows(way[way.len() - 1]));
    }
}

#[test]
fn the_prompts_button_ends_its_sentence_whichever_way_that_runs() {
    for language in Language::ALL {
        set_language(language, None);
        let mut rig = show(holding("blue-5 red-7 wild"));
        rig.resize(PHONE.into());
        rig.fit_the_scene();
        let draw = rig.controls().into_iter().find(|it| it.0 == wildstack_ui::tr!("action-draw")).unwrap().1;
        let middle = rig.context().content_rect().center().x;
        assert_eq!(draw.center().x < middle, language.is_right_to_left, "{}", language.tag);
    }
}
