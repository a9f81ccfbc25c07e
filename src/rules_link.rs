//! Links that carry a table's rules: `?named=Friday&set=jump_in:true,blitz:120&rules=party`.

use wildstack_game::Rules;
use wildstack_net_types::{Endpoint, PastedLink};
use wildstack_protocol::clean_title;
use wildstack_ui::state::{Prefs, SavedRules};
use wildstack_ui::{Fault, RulesFault};

use crate::platform::Network;

/// The web client that a link opens in.
pub fn site(prefs: &Prefs, network: &Network) -> String {
    network.link_site(Endpoint::parse_site(&prefs.web_client).ok().as_deref().or(prefs.site.as_deref()))
}

/// The name comes first and the preset last, so that a link which has been cut short shows it.
pub fn link_to(site: &str, saved: &SavedRules) -> String {
    let escape = PastedLink::escape;
    let options = saved.options.iter().map(|(option, value)| format!("{}:{}", escape(option), escape(value)));
    format!("{site}?named={}&set={}&rules=party", escape(&saved.name), Vec::from_iter(options).join(","))
}

/// The rules in what was pasted, or `None` if it has none, or is the link of a table.
pub fn open(pasted: &str) -> Option<Result<SavedRules, Fault>> {
    let link = PastedLink::find(pasted)?;
    let has_any = |names: &[&str]| names.iter().any(|name| link.word(name).is_some());
    (has_any(&["named", "set", "rules"]) && !has_any(&["room", "watch"])).then(|| read(&link))
}

/// Any address has some: without these parameters, the default ones.
pub fn read(link: &PastedLink) -> Result<SavedRules, Fault> {
    let name = link.values("named").into_iter().next();
    let preset = match link.word("rules").map(|preset| preset.to_ascii_lowercase()) {
        Some(preset) if preset == "party" || !"party".starts_with(&preset) => preset,
        None if name.is_none() => "party".to_owned(),
        _ => return Err(Fault::Rules(RulesFault::IncompleteLink)),
    };
    let base = Rules::preset(&preset).map_err(|_| Fault::BadPreset(clean_title(&preset)))?;
    let mut saved = SavedRules::new(&name.unwrap_or_default(), base);
    for pair in link.values("set").join(",").split(',').filter(|pair| !pair.trim().is_empty()) {
        let (option, value) = pair.split_once([':', '=']).unwrap_or((pair, ""));
        saved.options.push((option.trim().to_ascii_lowercase(), value.trim().to_ascii_lowercase()));
    }
    Ok(SavedRules::new(&saved.name, saved.rules().map_err(Fault::Rules)?))
}

#[cfg(test)]
mod tests {
    use wildstack_game::{Deck, RuleOption};

    use super::*;

    const LINK: &str =
        "https://a.test/uno/?named=Zo%C3%AB%27s+%26+co%3F%21&set=stacking:off,blitz:120&rules=party";

    fn sample() -> SavedRules {
        let options = [("stacking", "off"), ("blitz", "120")].map(|(key, value)| (key.into(), value.into()));
        SavedRules { name: "Zoë's & co?!".into(), options: options.into() }
    }

    #[test]
    fn a_link_has_the_form_that_it_always_had_and_carries_every_option() {
        assert_eq!(link_to("https://a.test/uno/", &sample()), LINK);
        let mut rules = Rules::default();
        RuleOption::ALL.iter().for_each(|it| it.set(&mut rules, it.menu_values()[1]).unwrap());
        let saved = SavedRules::new("", rules);
        assert_eq!(saved.options.len(), RuleOption::ALL.len());
        assert_eq!(open(&link_to("http://a/", &saved)), Some(Ok(saved)));
    }

    #[test]
    fn a_link_is_read_as_people_paste_it() {
        for pasted in [
            format!("\u{feff} {LINK}\r\n"),
            format!("Try these (<{LINK}>)!"),
            format!("[our rules]({LINK})."),
            format!("“{LINK}”"),
            format!("{LINK}&fbclid=x_1#top"),
            format!("{LINK}?si=abc"),
            LINK.replace("&set", "&amp;set").replace("&rules", "&amp;rules"),
            LINK.replace("g:off,blitz:", "g%3Aoff%2Cblitz%3A"),
            LINK.replace("https://", "").replace("%C3%AB", "ë"),
            LINK.replace("stacking:off,", "Stacking=OFF&set="),
        ] {
            assert_eq!(open(&pasted), Some(Ok(sample())), "{pasted}");
        }
        assert_eq!(
            open("http://a/?rules=flip"),
            Some(Ok(SavedRules::new("", Rules::preset("flip").unwrap())))
        );
        assert_eq!([open("KQ7P"), open("http://a/?room=KQ7P&rules=flip")], [None, None]);
    }

    #[test]
    fn no_link_gives_other_rules_than_it_was_made_of() {
        for end in LINK.find('=').unwrap() + 1..LINK.len() {
            assert_eq!(open(&LINK[..end]), Some(Err(Fault::Rules(RulesFault::IncompleteLink))), "{end}");
        }
        let fault = |from, to| open(&LINK.replace(from, to)).unwrap().unwrap_err();
        assert_eq!(fault("blitz", "duels%1B"), Fault::Rules(RulesFault::UnknownOption("duels".into())));
        let value = RulesFault::UnknownValue { option: "stacking", value: "all".into() };
        assert_eq!(fault(":off", ":all"), Fault::Rules(value));
        assert_eq!(fault("=party", "=chaos"), Fault::BadPreset("chaos".into()));
    }

    #[test]
    fn options_that_clash_arrive_as_they_are_for_the_menu_to_explain() {
        let rules =
            open("http://a/?set=hand_size:12,mercy:10&rules=mercy").unwrap().unwrap().rules().unwrap();
        assert_eq!((rules.deck(), rules.hand_size(), rules.mercy()), (Deck::Mercy, 12, Some(10)));
    }
}
