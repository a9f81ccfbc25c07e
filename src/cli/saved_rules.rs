//! `rules`, and what `--rules` can name beside a preset.

use std::process::ExitCode;

use anyhow::{Context, Result, anyhow, ensure};
use clap::Subcommand;
use serde_json::{Map, Value, json};
use wildstack_game::Rules;
use wildstack_platform::runtime;
use wildstack_protocol::limits::MAX_TITLE_CHARS;
use wildstack_protocol::{clean_title, within_title_limit};
use wildstack_ui::state::{MAX_SAVED_RULES, PrefChange, Prefs, SavedRules};
use wildstack_ui::{Fault, RulesFault};

use super::args::GlobalArgs;
use super::output::{note, print};
use super::usage::Usage;
use crate::app::write_saved_rules;
use crate::platform::Network;
use crate::rules_link;

#[derive(Subcommand)]
pub enum RulesCommand {
    /// Save the rules that --rules and --set give; any of that name are replaced
    Save {
        /// [default: the one in the link that --rules gives]
        #[arg(id = "title", value_name = "NAME", value_parser = title)]
        name: Option<String>,
    },
    /// Print a link to saved rules, or else to those that --rules and --set give
    Link {
        #[arg(id = "title", value_name = "NAME")]
        name: Option<String>,
    },
    /// Delete saved rules
    Delete {
        #[arg(id = "title", value_name = "NAME")]
        name: String,
    },
}

/// The name of a group, or of saved rules.
pub fn title(typed: &str) -> Result<String, String> {
    match clean_title(typed) {
        _ if within_title_limit(typed.trim()) != typed.trim() => {
            Err(format!("a name has at most {MAX_TITLE_CHARS} characters"))
        }
        title if title.is_empty() => Err("a name needs something to see".into()),
        title => Ok(title),
    }
}

/// What `--rules` has been given.
pub fn resolve(typed: &str, global: &GlobalArgs) -> Result<SavedRules, Usage> {
    let no_preset = match Rules::preset(typed) {
        Ok(rules) => return Ok(SavedRules::new("", rules)),
        Err(error) => error,
    };
    let saved = match rules_link::open(typed) {
        Some(opened) => opened,
        None => Ok(find(&global.prefs(), typed).map_err(|_| {
            Usage(format!("{no_preset}; or a link to rules, or a name that `wildstack rules` lists"))
        })?),
    };
    let playable = saved.and_then(|saved| saved.rules().map(|_| saved).map_err(Fault::Rules));
    playable.map_err(|fault| match fault {
        Fault::Rules(RulesFault::IncompleteLink) => Usage(format!("{fault}, and put it in quotes")),
        fault => Usage(fault.to_string()),
    })
}

fn find(prefs: &Prefs, name: &str) -> Result<SavedRules> {
    let found = prefs.saved_rules.iter().find(|saved| saved.goes_by(name)).cloned();
    found.with_context(|| format!("no rules are saved as {name:?}; `wildstack rules` lists them"))
}

pub fn run(command: Option<RulesCommand>, as_json: bool, global: &GlobalArgs) -> Result<ExitCode> {
    let mut prefs = global.prefs();
    let site = global.site.clone().unwrap_or(rules_link::site(&prefs, &Network::default()));
    let given_name = global.rules.as_ref().map_or("", |given| &given.name);
    let given = |name: &str| SavedRules::new(name, global.settings().rules);
    let change = match command {
        None => return list(&prefs, &site, as_json).map(|()| ExitCode::SUCCESS),
        Some(RulesCommand::Link { name }) => {
            let saved = name.map_or(Ok(given(given_name)), |name| find(&prefs, &name))?;
            return print(rules_link::link_to(&site, &saved)).map(|()| ExitCode::SUCCESS);
        }
        Some(RulesCommand::Delete { name }) => PrefChange::DeleteRules(find(&prefs, &name)?.name),
        Some(RulesCommand::Save { name }) => {
            let saved = given(name.as_deref().unwrap_or(given_name));
            ensure!(
                !saved.name.is_empty(),
                Usage("these rules need a name: wildstack rules save NAME".into())
            );
            ensure!(
                Rules::preset(&saved.name).is_err(),
                Usage(format!("{:?} is a preset's name", saved.name))
            );
            match find(&prefs, &saved.name) {
                Ok(old) => note(format_args!("replacing {}", old.name)),
                Err(_) => ensure!(
                    prefs.saved_rules.len() < MAX_SAVED_RULES,
                    "there is room for {MAX_SAVED_RULES} saved rules; delete some first"
                ),
            }
            PrefChange::SaveRules(saved)
        }
    };
    prefs.apply(change);
    runtime().block_on(write_saved_rules(&global.store()?, &prefs)).map_err(|fault| anyhow!("{fault}"))?;
    Ok(ExitCode::SUCCESS)
}

fn list(prefs: &Prefs, site: &str, as_json: bool) -> Result<()> {
    if as_json {
        let entry = |saved: &SavedRules| {
            let options = saved.options.iter().map(|(option, value)| (option.clone(), json!(value)));
            json!({ "name": saved.name, "options": Map::from_iter(options), "link": rules_link::link_to(site, saved) })
        };
        return print(json!({ "rules": prefs.saved_rules.iter().map(entry).collect::<Value>() }));
    }
    if prefs.saved_rules.is_empty() {
        note("no rules are saved; `wildstack rules save NAME --set OPTION=VALUE` saves some");
    }
    prefs.saved_rules.iter().try_for_each(|saved| {
        let options = saved.options.iter().map(|(option, value)| clean_title(&format!("{option}={value}")));
        print(format_args!("{}\t{}", saved.name, Vec::from_iter(options).join(" ")))
    })
}
