//! The commands. Data goes to stdout, and everything else to stderr.

mod args;
mod bot_program;
mod bot_seat;
mod bot_spec;
mod clip;
mod doctor;
mod export;
mod global_args;
mod groups;
mod headless_client;
mod host;
mod host_commands;
mod input;
mod json;
mod output;
mod people_log;
mod people_orders;
mod referee;
mod replay_folder;
mod review;
mod saved_rules;
mod seed;
mod serve;
mod session_end;
mod signals;
mod sim;
mod site;
mod solo_bots;
mod stats;
mod terminal_log;
mod usage;
mod verify;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use wildstack_net_types::Address;
use wildstack_platform::runtime;
use wildstack_session::TableKind;
use wildstack_ui::state::SavedRules;
use wildstack_ui::tutorial::Course;

use self::args::{Cli, Command, GlobalArgs};
use self::bot_spec::BotSpec;
use self::headless_client::JoinOptions;
use self::output::{ClosedPipe, note};
use self::usage::Usage;
use crate::app::{Launch, Startup, load_prefs};
use crate::explain::explain;

pub fn main() -> ExitCode {
    let Cli { command, global } = Cli::parse();
    if std::env::var_os("WILDSTACK_LOG").is_some() {
        tracing_subscriber::fmt().with_max_level(tracing::Level::DEBUG).with_writer(std::io::stderr).init();
    }
    match run(command, global) {
        Ok(code) => code,
        Err(error) if error.is::<ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) if error.is::<Usage>() => {
            clap::Error::raw(clap::error::ErrorKind::ArgumentConflict, format!("{error}\n")).exit()
        }
        Err(error) => {
            note(explain(&error));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Option<Command>, mut global: GlobalArgs) -> Result<ExitCode> {
    global.rules =
        global.rules_as_typed.as_deref().map(|typed| saved_rules::resolve(typed, &global)).transpose()?;
    let launch = match command {
        None => match global
            .rules_as_typed
            .as_deref()
            .and_then(crate::rules_link::open)
            .and(global.rules.as_ref())
        {
            Some(given) => Launch::SharedRules(SavedRules::new(&given.name, global.settings().rules)),
            None => Launch::Menu,
        },
        Some(Command::Solo { resume: true, .. }) => {
            Launch::Resume(Box::new(global.last_table(TableKind::Solo)?))
        }
        Some(Command::Solo { daily: true, .. }) => Launch::Daily,
        Some(Command::Solo { tutorial: Some(deck), .. }) => {
            Launch::Tutorial(Course::named(&deck).unwrap_or(Course::Basics))
        }
        Some(Command::Solo { bots, level, .. }) => {
            Usage::check_mix(global.settings().rules, Some(usize::from(bots) + 1))?;
            match level {
                BotSpec::BuiltIn(level) => Launch::Solo(vec![level; bots.into()]),
                BotSpec::Exec(command) => solo_bots::launch(&command, bots.into())?,
            }
        }
        Some(Command::Host(args)) if args.headless => return host::headless(&args, &global),
        Some(Command::Host(args)) => host::in_window(&args, &global)?,
        Some(Command::Groups { command, json }) => return groups::run(command, json, &global),
        Some(Command::Rules { command, json }) => return saved_rules::run(command, json, &global),
        Some(Command::Join { link, group, bot, json, voice, wait }) => {
            let (address, visits_as) = match group {
                Some(group) => groups::visit(&group, &global)?,
                None => (global.address(&link.join(" "))?, None),
            };
            if bot.is_some() || json {
                return headless_client::join(
                    address,
                    JoinOptions { bot, json, voice, wait, visits_as },
                    &global,
                );
            }
            match visits_as {
                Some(name) => Launch::VisitGroup { address, name, wait },
                None => Launch::Join { address, name: global.name.clone(), wait },
            }
        }
        Some(Command::Watch { link, json }) => {
            let address = Address { watch: true, ..global.address(&link)? };
            if json {
                return headless_client::watch(address, &global);
            }
            Launch::Join { address, name: None, wait: false }
        }
        Some(Command::Replay { file }) => Launch::Replay(Box::new(export::open(&file)?)),
        Some(Command::Export { file, viewer }) => return export::export(&file, viewer),
        Some(Command::Review { file, seat, json }) => return review::review(&file, seat, json),
        Some(Command::Verify { file }) => return verify::verify(&file),
        Some(Command::Clip(args)) => return clip::clip(&args, &global),
        Some(Command::Stats { json }) => return stats::stats(json, &global),
        Some(Command::Sim(args)) => return sim::sim(&args, &global),
        Some(Command::Referee) => return referee::referee(&global),
        Some(Command::Serve(args)) => return serve::serve(args, &global),
        Some(Command::Site { dir }) => return site::site(&dir, &global),
        Some(Command::Doctor { link, json }) => return doctor::doctor(link.as_deref(), json, &global),
        Some(Command::Relay { link }) => return serve::relay(global.address(&link)?, &global),
    };
    let store = global.store()?;
    let (mut prefs, prefs_faults) = runtime().block_on(load_prefs(&store));
    prefs.name = global.name.clone().unwrap_or(prefs.name);
    prefs.internet |= global.internet;
    prefs.quality = global.quality.clone().unwrap_or(prefs.quality);
    let startup = Startup {
        store,
        prefs,
        prefs_faults,
        language: global.lang,
        settings: global.settings(),
        network: global.network()?,
        moment: None,
    };
    crate::window::run(startup, launch, global.size)
}
