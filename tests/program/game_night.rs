//! One evening in three languages, from its first deal to its standings.

use serde_json::{Value, json};
use wildstack_test_kit::program::{Backend, Browser, Home, Program, Screen, take_the_gpu, wait_until};
use wildstack_ui::tr;
use wildstack_ui::wording::{Language, set_language};

use crate::window::{RESULTS_BUTTON, SIZE};

struct Reader {
    browser: Browser,
    language: &'static Language,
}

impl Reader {
    fn join(link: &str, name: &str, tag: &str, size: [u32; 2]) -> Self {
        let browser = Browser::with(Backend::WebGl2, size, None, &["--force-prefers-reduced-motion"]);
        browser.open(&format!("{link}&name={name}&lang={tag}"));
        Self { browser, language: Language::ALL.iter().find(|language| language.tag == tag).unwrap() }
    }

    /// From now on, `tr!` gives this reader's words.
    fn page(&self) -> &Browser {
        set_language(self.language, None);
        &self.browser
    }

    /// Makes a move or asks for another game, if either is on offer.
    fn go_on(&self) {
        let page = self.page();
        let opening = |words: String| words.split(['\u{2068}', '*']).next().unwrap().to_owned();
        let moves = [tr!("action-choose", color = "*"), tr!("action-play", card = "*")].map(opening);
        let others = [tr!("action-draw"), tr!("action-keep"), tr!("action-take"), tr!("evening-again")];
        let lines = page.lines();
        let offered = |start| lines.iter().filter(move |line| line.starts_with(start));
        moves.iter().chain(&others).flat_map(offered).find(|name| page.call("press", name.as_str()) == true);
    }
}

fn standings(program: &Program) -> Vec<Value> {
    let last = program.json().into_iter().rev().find_map(|line| line["standings"].as_array().cloned());
    last.unwrap_or_default()
}

fn games_played(program: &Program) -> u64 {
    standings(program).iter().filter_map(|row| row["games"].as_u64()).max().unwrap_or(0)
}

#[test]
fn three_languages_chat_take_in_a_latecomer_and_agree_on_the_standings_after_a_hand_over() {
    let _gpu = take_the_gpu();
    let ([at_host, at_aoi, at_zoe], screen) = ([(); 3].map(|()| Home::new()), Screen::new(SIZE));
    let server = at_host.serve();
    let table = "--players 4 --bots 1 --games 3 --pace 0 --turn-timer 0 --blitz 12 --seed 2";
    let mut host = at_host.start(&format!("host --headless {table} --server {}", server.line(0)));
    let link = host.line(0);
    std::fs::write(at_aoi.path("settings.json"), r#"{"version":1,"reduced_motion":true}"#).unwrap();
    let aoi = screen.open(&at_aoi, &format!("join {link} --name 葵 --lang ja"));
    host.wait_for_note("葵 joins");
    let layla = Reader::join(&link, "ليلى", "ar", SIZE);
    host.wait_for_note("ليلى joins");
    let sofia = Reader::join(&link, "Sofía", "es", [390, 664]);
    host.wait_for_note("Sofía joins");
    host.send("pause");

    let mut zoe = at_zoe.start(&format!("join {link} --json --wait --name Zoe"));
    host.wait_for_note("Zoe is waiting");
    host.send("admit Zoe");
    wait_until("the bot's hand", || zoe.view()["view"]["hand"].is_array());
    layla.page().type_into(&tr!("chat-field"), "مرحبا\n");
    sofia.page().read("مرحبا");
    screen.press_one_by_one("t d o m o Return Escape");
    [&layla, &sofia].into_iter().for_each(|reader| _ = reader.page().read("domo"));
    zoe.send(json!({ "phrase": 2 }));
    for reader in [&layla, &sofia] {
        reader.page().read(&tr!("chat-phrase-thanks"));
        assert!(!reader.page().says("Thanks!"));
    }
    layla.page().press(&tr!("chat-close"));
    host.send("resume");

    let mut turns_taken = 0;
    let mut play_until = |games, zoe: &mut Program| {
        wait_until("the end of a game", || {
            let turns = aoi.notes().matches("Your turn").count();
            if zoe.view()["view"]["phase"] == "over" && games > 1 {
                screen.click(RESULTS_BUTTON);
            } else if std::mem::replace(&mut turns_taken, turns) < turns {
                screen.press("Return Return 1");
            }
            [&layla, &sofia].into_iter().for_each(Reader::go_on);
            !zoe.make_a_move() && games_played(zoe) >= games
        });
    };
    play_until(1, &mut zoe);
    host.send("hand-over 1");
    zoe.wait_for_note("葵 is now the host");
    play_until(3, &mut zoe);

    // They are now the window's, and have the first game in them.
    let rows = standings(&zoe);
    let figure = |row: &Value, name: &str| row[name].as_u64().unwrap();
    assert_eq!(rows.iter().map(|row| figure(row, "games")).collect::<Vec<_>>(), [3; 4]);
    assert_eq!(rows.iter().map(|row| figure(row, "wins")).sum::<u64>(), 3);
    for (reader, name) in [(&layla, "ar"), (&sofia, "es")] {
        reader.page().press(&tr!("evening-tab-evening"));
        let score = |row| (figure(row, "wins"), figure(row, "points"));
        for row in &rows {
            let (place, (wins, points)) =
                (1 + rows.iter().filter(|it| score(it) > score(row)).count(), score(row));
            let name = row["name"].as_str().unwrap();
            let words =
                tr!("evening-row", place = place, name = name, wins = wins, games = 3, points = points);
            reader.browser.read(&words);
        }
        reader.browser.picture().keep(&format!("standings-{name}"));
    }
    screen.picture().keep("standings-ja");
}
