//! `groups`, and the `--group` of `host` and `join`.

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use clap::Subcommand;
use serde_json::Value;
use wildstack_game::MAX_SEATS;
use wildstack_net_types::Address;
use wildstack_platform::runtime;
use wildstack_protocol::{AutoStart, GroupEntry, StoreFault, clean_title, look_alike};
use wildstack_session::TableKind;
use wildstack_table::SavedTable;

use super::args::{GlobalArgs, HostArgs};
use super::json::group_json;
use super::output::{note, print};
use super::saved_rules::title;
use super::usage::Usage;
use crate::platform::{EmbeddedServer, Network};

#[derive(Subcommand)]
pub enum GroupsCommand {
    /// Give a group that this data folder has hosted another name
    Rename {
        /// Its name or its link
        group: String,
        #[arg(value_parser = title)]
        new_name: String,
    },
    /// Delete a group's link, standings and seats from this data folder
    Forget {
        /// Its name or its link
        group: String,
    },
}

fn find(name: &str, global: &GlobalArgs) -> Result<Option<GroupEntry>> {
    let mut groups = runtime().block_on(global.store()?.groups());
    let wanted = clean_title(name);
    groups.retain(|it| look_alike(&it.group.name, &wanted) || it.link.as_deref() == Some(name.trim()));
    ensure!(
        groups.len() < 2,
        "{} groups are called {name:?}; give the link that `wildstack groups` lists",
        groups.len()
    );
    Ok(groups.pop())
}

fn require(name: &str, global: &GlobalArgs) -> Result<GroupEntry> {
    find(name, global)?
        .with_context(|| format!("there is no group called {name:?}; `wildstack groups` lists them"))
}

fn require_table(entry: &GroupEntry) -> Result<()> {
    let name = &entry.group.name;
    ensure!(
        entry.hosting.is_some(),
        "you have only been a guest of {name:?}; `wildstack join --group` joins it"
    );
    Ok(())
}

pub fn run(command: Option<GroupsCommand>, as_json: bool, global: &GlobalArgs) -> Result<ExitCode> {
    let store = global.store()?;
    match command {
        None => list(&runtime().block_on(store.groups()), as_json)?,
        Some(GroupsCommand::Forget { group }) => {
            runtime().block_on(store.forget_group(&require(&group, global)?))?
        }
        Some(GroupsCommand::Rename { group, new_name }) => {
            let entry = require(&group, global)?;
            require_table(&entry)?;
            runtime().block_on(store.rename_group(entry.table, &new_name))?
        }
    }
    Ok(ExitCode::SUCCESS)
}

fn list(groups: &[GroupEntry], as_json: bool) -> Result<()> {
    if as_json {
        let entry = |entry: &GroupEntry| {
            let mut json = group_json(&entry.group);
            (json["link"], json["can_host"]) = (entry.link.clone().into(), entry.hosting.is_some().into());
            json
        };
        return print(serde_json::json!({ "groups": groups.iter().map(entry).collect::<Value>() }));
    }
    if groups.is_empty() {
        note("there are no groups yet; `wildstack host --group NAME` starts one");
    }
    for GroupEntry { group, link, .. } in groups {
        print(format_args!("{}\t{}", group.name, link.as_deref().unwrap_or_default()))?;
        for row in group.standings(None).0.rows() {
            print(format_args!("  {}: won {} of {}, points {}", row.name, row.wins, row.games, row.points))?;
        }
    }
    Ok(())
}

/// Where a group is joined, and the name that this data folder has had there.
pub fn visit(name: &str, global: &GlobalArgs) -> Result<(Address, Option<String>)> {
    let entry = require(name, global)?;
    match (entry.visit, entry.link) {
        (Some((address, name)), _) => {
            Ok((global.network()?.complete(address, &global.prefs())?, global.name.clone().or(Some(name))))
        }
        (None, Some(link)) => Ok((global.address(&link)?, None)),
        (None, None) => bail!("{name:?} has had no link yet; `wildstack host --group` opens it"),
    }
}

/// The next evening of the group of this name, with what the flags change. A new group has none.
pub fn next_evening(
    name: &str,
    own_name: Option<String>,
    args: &HostArgs,
    global: &GlobalArgs,
) -> Result<Option<SavedTable>> {
    let store = global.store()?;
    let Some(entry) = find(name, global)? else {
        // It may be the one that is meant.
        for table in runtime().block_on(store.tables(TableKind::Online)) {
            if let Err(fault @ StoreFault::BadSave { .. }) = table {
                note(format_args!("passing over a table: {fault}"));
            }
        }
        return Ok(None);
    };
    require_table(&entry)?;
    let mut saved = runtime().block_on(store.table(TableKind::Online, entry.table))?;
    let bots = (args.bots > 0).then(|| vec![args.level; args.bots.into()]);
    let capacity = std::mem::replace(&mut saved.settings_mut().capacity, MAX_SEATS);
    let has_new_seat = own_name.is_some() && saved.own_seat().is_none();
    let mut saved = runtime().block_on(store.reopen_group(saved, own_name, bots));
    let (taken, settings) = (saved.names().count(), saved.settings_mut());
    let kept_capacity = (capacity + usize::from(has_new_seat)).max(taken).min(MAX_SEATS);
    settings.capacity = args.players.map_or(kept_capacity, usize::from);
    if taken > settings.capacity {
        bail!(Usage(format!(
            "the group's bots and host take {taken} seats, and --players gives {}",
            settings.capacity
        )));
    }
    settings.auto_start = if args.players.is_some() { AutoStart::FirstGame } else { AutoStart::Never };
    (settings.game_limit, settings.shared_screen, settings.seed) = (args.games, args.screen, global.seed);
    settings.pace_ms = global.pace.unwrap_or(settings.pace_ms);
    let kept_rules = settings.rules;
    settings.rules = global.rules_from(kept_rules);
    // What the group has kept can still be changed in its lobby.
    if args.players.is_some() || settings.rules != kept_rules {
        Usage::check_mix(settings.rules, args.players.map(usize::from))?;
    }
    Ok(Some(saved))
}

/// Gets a group the place that it had, unless the flags name another.
pub fn place(saved: &mut SavedTable, network: &Network, global: &GlobalArgs) -> Result<EmbeddedServer> {
    let settings = saved.settings_mut();
    if global.internet || global.server.is_some() {
        settings.listen = None;
        return Ok(network.open(settings, &global.prefs())?);
    }
    if let Some(given) = global.listen.filter(|given| given.port() != 0) {
        settings.listen = settings.listen.map(|_| given);
    }
    if let Some(endpoint) = settings.endpoint.as_mut().filter(|_| !global.ice.is_empty()) {
        endpoint.ice.clone_from(&global.ice);
    }
    Ok(network.reopen(settings)?)
}
