use wildstack_game::{Game, RuleOption, Rules, Seed, Values};

use crate::round::rules;

fn pairs(text: &str) -> Vec<(String, String)> {
    let pairs = text.split(' ').map(|pair| pair.split_once('=').unwrap());
    pairs.map(|(option, value)| (option.into(), value.into())).collect()
}

#[test]
fn every_field_of_the_rules_is_an_option() {
    let printed = format!("{:#?}", Rules::default());
    let fields: Vec<_> = printed.lines().filter_map(|line| Some(line.trim().split_once(':')?.0)).collect();
    assert_eq!(fields, RuleOption::ALL.iter().map(RuleOption::key).collect::<Vec<_>>());
}

#[test]
fn each_value_reads_back_and_changes_only_its_option() {
    for option in RuleOption::ALL {
        assert_eq!(option.menu_values()[0], option.default_value());
        for &value in &option.menu_values()[1..] {
            let mut rules = Rules::default();
            rules.set(option.key(), value).unwrap();
            assert_eq!(option.get(&rules), value);
            assert_eq!(rules.changes(), [(option.key().into(), value.into())]);
            assert_eq!(Rules::with_changes(&rules.changes()), rules);
            assert!(Rules::knows(option.key(), value));
        }
    }
}

#[test]
fn a_menu_offers_every_name_and_every_value_of_a_preset() {
    for option in RuleOption::ALL {
        let names = match option.values() {
            Values::Names(names) => names,
            Values::Switch => &["true", "false"],
            _ => &[],
        };
        let in_presets = Rules::PRESETS.iter().map(|(_, rules)| option.get(rules));
        for value in names.iter().map(ToString::to_string).chain(in_presets) {
            assert!(option.menu_values().contains(&&*value), "{}={value}", option.key());
        }
    }
    let menu: Vec<_> = RuleOption::in_menu_order().iter().map(RuleOption::key).collect();
    assert_eq!(menu[..3], ["deck", "points_to_win", "stacking"]);
    assert_eq!(menu.len(), RuleOption::ALL.len());
}

/// The host's commitment in a stored replay hashes this text in this order.
#[test]
fn changes_keep_their_order_and_their_spelling() {
    let pinned = pairs(
        "deck=flip stacking=same bluff=true opening=official points_to_win=80 draw_until_playable=true \
         force_play=true seven_zero=true jump_in=true hint_chance=0.5",
    );
    let backwards: Vec<_> = pinned.iter().rev().cloned().collect();
    assert_eq!(Rules::with_changes(&backwards).changes(), pinned);
}

#[test]
fn a_bad_value_changes_nothing_and_says_what_is_allowed() {
    let refusals = [
        ("stacking", "all", r#"stacking must be one of off, same, mixed, rising, not "all""#),
        ("mercy", "9", r#"mercy must be 0, or a whole number from 10 to 50, not "9""#),
        ("hand_size", "16", r#"hand_size must be a whole number from 2 to 15, not "16""#),
        ("bluff", "yes", r#"bluff must be one of true, false, not "yes""#),
        ("points_to_win", "-1", r#"points_to_win must be a whole number from 0, not "-1""#),
        ("hint_chance", "1.5", r#"hint_chance must be a number from 0 to 1, not "1.5""#),
        ("hint_chance", "NaN", r#"hint_chance must be a number from 0 to 1, not "NaN""#),
    ];
    for (option, value, message) in refusals {
        let mut rules = Rules::default();
        assert_eq!(rules.set(option, value).unwrap_err().to_string(), message);
        assert_eq!(rules, Rules::default());
    }
    let unknown = Rules::default().set("speed", "9").unwrap_err().to_string();
    assert!(unknown.starts_with("an option must be one of deck, stacking, "), "{unknown}");
}

#[test]
fn an_option_or_a_value_from_a_later_version_is_not_known() {
    let changes = pairs("deck=tarot jump_in=true speed=9");
    let known: Vec<_> = changes.iter().map(|(option, value)| Rules::knows(option, value)).collect();
    assert_eq!(known, [false, true, false]);
    assert_eq!(Rules::with_changes(&changes).changes(), pairs("jump_in=true"));
}

#[test]
fn presets_are_found_by_name_and_by_their_options() {
    for &(name, rules) in Rules::PRESETS {
        assert_eq!((Rules::preset(name), rules.preset_name()), (Ok(rules), Some(name)));
    }
    let official = Rules::preset("official").unwrap();
    let changes = "stacking=off bluff=true opening=official points_to_win=500 hint_chance=0";
    assert_eq!(official.changes(), pairs(changes));
    assert_eq!((official.points_to_win(), official.jump_in()), (500, false));

    let custom = Rules::with_changes(&pairs("jump_in=true"));
    assert_eq!((custom.preset_name(), custom.jump_in()), (None, true));
    let unknown = Rules::preset("house").unwrap_err().to_string();
    assert_eq!(unknown, r#"rules must be one of party, official, flip, mercy, not "house""#);
}

#[test]
fn a_mix_that_cannot_be_dealt_is_refused_with_the_reason() {
    let refusal = |options, seats| {
        let dealt = Game::new(rules(options), seats, Seed::from_number(1)).err();
        assert_eq!(dealt, rules(options).check_for(seats).err().map(Into::into));
        dealt.map(|why| why.to_string()).unwrap_or_default()
    };
    assert_eq!(refusal("mercy=10 hand_size=10", 2), "hand_size must be below mercy, and 10 is not below 10");
    assert_eq!(refusal("teams=pairs", 5), "teams need an even count of four or more seats, not 5");
    assert_eq!(refusal("teams=open", 2), "teams need an even count of four or more seats, not 2");
    // The flip deck has 72 numbers, and the classic one 76.
    assert!(refusal("deck=flip hand_size=12", 6).ends_with("can be 11 at most for that many seats"));
    for (options, seats) in [("mercy=10 hand_size=9", 2), ("hand_size=15", 5), ("deck=flip teams=open", 10)] {
        assert_eq!(refusal(options, seats), "");
    }
}

#[test]
fn each_later_option_or_value_needs_a_later_edition() {
    let editions = ["deck=flip jump_in=true", "blitz=60", "deck=modern", "stacking=rising"]
        .map(|it| rules(it).edition());
    assert_eq!(editions, [1, 2, 3, 3]);
    for option in RuleOption::ALL.iter().skip_while(|option| option.key() != "multi_play") {
        assert_eq!(rules(&format!("{}={}", option.key(), option.menu_values()[1])).edition(), 3);
    }
}
