//! The commands. Data goes to stdout, and everything else to stderr.

mod args;
mod bot_seat;
mod doctor;
mod exec;
mod export;
mod headlines;
mod host;
mod json;
mod orders;
mod output;
mod referee;
mod remote;
mod serve;
mod sim;
mod verify;

use std::process::ExitCode;

use anyhow::{Context, Result, ensure};
use clap::{CommandFactory, Parser};
use wildstack_net::platform::Storage;
use wildstack_net::{Address, Endpoint, SavedTable, Settings, Store, TableKind};

use self::args::{Cli, Command, Shared};
pub use self::output::print_invite;
use self::output::{ClosedPipe, note};
use crate::app::{Launch, Prefs, Setup, explain};
use crate::platform::Network;

/// A mistake in the arguments that the parser can't see by itself.
#[derive(Debug)]
struct Usage(String);

impl std::fmt::Display for Usage {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Usage {}

pub fn main() -> ExitCode {
    let Cli { command, shared } = Cli::parse();
    if std::env::var_os("WILDSTACK_LOG").is_some() {
        tracing_subscriber::fmt().with_max_level(tracing::Level::DEBUG).with_writer(std::io::stderr).init();
    }
    match run(command, shared) {
        Ok(code) => code,
        Err(error) if error.is::<ClosedPipe>() => ExitCode::SUCCESS,
        Err(error) if error.is::<Usage>() => {
            Cli::command().error(clap::error::ErrorKind::ArgumentConflict, error).exit()
        }
        Err(error) => {
            note(explain(&error));
            ExitCode::FAILURE
        }
    }
}

fn run(command: Option<Command>, shared: Shared) -> Result<ExitCode> {
    let launch = match command {
        None => Launch::Menu,
        Some(Command::Solo { resume: true, .. }) => {
            Launch::Resume(Box::new(shared.last_table(TableKind::Solo)?))
        }
        Some(Command::Solo { bots, level, .. }) => Launch::Solo(vec![level; bots.into()]),
        Some(Command::Host(args)) if args.headless => return host::headless(&args, &shared),
        Some(Command::Host(args)) => host::in_window(&args, &shared)?,
        Some(Command::Join { link, bot, json, voice, wait }) => {
            let address = shared.address(&link.join(" "))?;
            if bot.is_some() || json {
                return remote::join(address, remote::Manner { bot, json, voice, wait }, &shared);
            }
            Launch::Join { address, name: shared.name.clone(), wait }
        }
        Some(Command::Watch { link, json }) => {
            let address = Address { watch: true, ..shared.address(&link)? };
            if json {
                return remote::watch(address, &shared);
            }
            Launch::Join { address, name: None, wait: false }
        }
        Some(Command::Replay { file }) => Launch::Replay(Box::new(export::open(&file)?)),
        Some(Command::Export { file, viewer }) => return export::export(&file, viewer),
        Some(Command::Verify { file }) => return verify::verify(&file),
        Some(Command::Sim(args)) => return sim::sim(&args, &shared),
        Some(Command::Referee) => return referee::referee(&shared),
        Some(Command::Serve(args)) => return serve::serve(args, &shared),
        Some(Command::Doctor { link, json }) => return doctor::doctor(link.as_deref(), json, &shared),
        Some(Command::Relay { link }) => return serve::relay(shared.address(&link)?, &shared),
    };
    let setup = Setup {
        store: shared.store()?,
        settings: shared.settings(),
        name: shared.name.clone(),
        internet: shared.internet,
        network: shared.network()?,
        moment: None,
    };
    crate::window::run(setup, launch, shared.size)
}

impl Shared {
    fn store(&self) -> Result<Store> {
        let default = || Some(directories::ProjectDirs::from("", "", "Wildstack")?.data_dir().to_owned());
        let folder = self
            .data_dir
            .clone()
            .or_else(default)
            .context("this system names no data folder; give one with --data-dir")?;
        Ok(Store::new(Storage::new(folder)))
    }

    fn last_table(&self, kind: TableKind) -> Result<SavedTable> {
        let (mut table, passed_over) = self.store()?.last_table(kind)?;
        passed_over.iter().for_each(|why| note(format_args!("passing over a newer table: {why}")));
        table.settings_mut().pace_ms = self.pace.unwrap_or(table.settings().pace_ms);
        Ok(table)
    }

    fn settings(&self) -> Settings {
        let mut settings =
            Settings { rules: self.rules.unwrap_or_default(), seed: self.seed, ..Settings::default() };
        settings.pace_ms = self.pace.unwrap_or(settings.pace_ms);
        for (option, value) in &self.set {
            settings.rules.set(option, value).expect("the parser has tried it");
        }
        settings
    }

    fn network(&self) -> Result<Network> {
        if let Some(folder) = &self.web {
            ensure!(
                folder.join("index.html").is_file(),
                "{} holds no web client; `cargo xtask web` builds one in target/web",
                folder.display()
            );
        }
        // `cargo xtask play` names a folder in which the client is still being built.
        let web = self.web.clone().or_else(|| std::env::var_os("WILDSTACK_WEB").map(Into::into));
        if self.site.is_some() && !self.internet && self.server.is_none() {
            return Err(Usage("--site needs --internet or --server".into()).into());
        }
        let given = Endpoint { site: self.site.clone(), server: self.server.clone(), ice: self.ice.clone() };
        Ok(Network { listen: self.listen, given, web })
    }

    /// A command goes on the internet by its flag, never by what the menu remembers.
    fn prefs(&self) -> Prefs {
        let load = || {
            let (mut prefs, faults) = self.store().map(|store| Prefs::load(&store)).unwrap_or_default();
            faults.into_iter().for_each(note);
            prefs.internet = self.internet;
            prefs
        };
        self.prefs.get_or_init(load).clone()
    }

    fn address(&self, link: &str) -> Result<Address> {
        self.network()?.complete(link.parse()?, &self.prefs())
    }
}
