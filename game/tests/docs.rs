//! `docs/rules.md` against the table of options.

use wildstack_game::{RuleOption, Rules, Values};

const PAGE: &str = include_str!("../../docs/rules.md");

fn row(cells: impl IntoIterator<Item = String>) -> String {
    format!("| {} |", Vec::from_iter(cells).join(" | "))
}

fn row_of(option: &RuleOption) -> String {
    let values = match option.values() {
        Values::Switch => "true, false".into(),
        Values::Names(names) => names.join(", "),
        Values::Whole => "0 or more".into(),
        Values::Chance => "0 to 1".into(),
        Values::Within(least, most) => format!("{least} to {most}"),
        Values::OffOrWithin(least, most) => format!("0, or {least} to {most}"),
        other => panic!("say how the page writes {other:?}"),
    };
    let presets = Rules::PRESETS.iter().map(|(_, rules)| option.get(rules));
    row([format!("`{}`", option.key()), values].into_iter().chain(presets))
}

#[test]
fn the_page_lists_each_option_with_its_values_and_presets() {
    let presets = Rules::PRESETS.iter().map(|&(name, rules)| {
        format!("`{name}`{}", if rules == Rules::default() { " (default)" } else { "" })
    });
    let heading = row(["Option".into(), "Values".into()].into_iter().chain(presets));
    let rule = "|---".repeat(2 + Rules::PRESETS.len()) + "|";
    let expected: Vec<_> = [heading, rule].into_iter().chain(RuleOption::ALL.iter().map(row_of)).collect();

    let from_table = PAGE.lines().skip_while(|line| !line.starts_with("| Option |"));
    let written: Vec<_> = from_table.take_while(|line| line.starts_with('|')).collect();
    assert!(written == expected, "the table should be:\n{}", expected.join("\n"));
}

#[test]
fn the_page_explains_each_option() {
    let prose: String = PAGE.lines().filter(|line| !line.starts_with('|')).collect();
    for key in RuleOption::ALL.iter().map(RuleOption::key) {
        assert!(prose.contains(&format!("`{key}`")) || prose.contains(&format!("`{key}=")), "{key}");
    }
}
