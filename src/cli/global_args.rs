//! What follows from the flags that every command takes.

use anyhow::{Context, Result, ensure};
use wildstack_game::Rules;
use wildstack_net_types::{Address, Endpoint};
use wildstack_platform::{Device, Storage, runtime};
use wildstack_session::{Store, TableKind};
use wildstack_table::{SavedTable, TableSettings};
use wildstack_ui::state::Prefs;

use super::args::GlobalArgs;
use super::output::note;
use super::usage::Usage;
use crate::app::load_prefs;
use crate::platform::Network;

impl GlobalArgs {
    pub fn store(&self) -> Result<Store> {
        let default = || Some(directories::ProjectDirs::from("", "", "Wildstack")?.data_dir().to_owned());
        let folder = self
            .data_dir
            .clone()
            .or_else(default)
            .context("this system names no data folder; give one with --data-dir")?;
        Ok(Store::new(Storage::Device(Device::new(folder))))
    }

    pub fn last_table(&self, kind: TableKind) -> Result<SavedTable> {
        let (mut table, passed_over) = runtime().block_on(self.store()?.last_table(kind))?;
        passed_over.iter().for_each(|why| note(format_args!("passing over a newer table: {why}")));
        table.settings_mut().pace_ms = self.pace.unwrap_or(table.settings().pace_ms);
        self.set_way_to_play(&mut table.settings_mut().rules);
        Ok(table)
    }

    pub fn settings(&self) -> TableSettings {
        let mut settings = TableSettings {
            rules: self.rules_from(Rules::default()),
            seed: self.seed,
            ..TableSettings::default()
        };
        settings.pace_ms = self.pace.unwrap_or(settings.pace_ms);
        settings
    }

    /// `usual`, with what the flags change.
    pub fn rules_from(&self, usual: Rules) -> Rules {
        let mut rules = self.rules.as_ref().map_or(usual, |given| Rules::with_changes(&given.options));
        for (option, value) in &self.set {
            rules.set(option, value).expect("the parser has tried it");
        }
        self.set_way_to_play(&mut rules);
        rules
    }

    fn set_way_to_play(&self, rules: &mut Rules) {
        let flags = [
            self.blitz.map(|secs| ("blitz", secs.to_string())),
            self.knockout.then(|| ("knockout", "true".into())),
        ];
        for (option, value) in flags.into_iter().flatten() {
            rules.set(option, &value).expect("the flag has the option's type");
        }
    }

    pub fn network(&self) -> Result<Network> {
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
        let given = Endpoint {
            site: self.site.clone(),
            server: self.server.clone(),
            ice: self.ice.clone(),
            transport: self.transport.unwrap_or_default(),
        };
        Ok(Network { listen: self.listen, given, web })
    }

    /// A command goes on the internet by its flag, never by what the menu remembers.
    pub fn prefs(&self) -> Prefs {
        let load = || {
            let (mut prefs, faults) =
                self.store().map(|store| runtime().block_on(load_prefs(&store))).unwrap_or_default();
            faults.into_iter().for_each(note);
            prefs.internet = self.internet;
            prefs
        };
        self.prefs.get_or_init(load).clone()
    }

    pub fn address(&self, link: &str) -> Result<Address> {
        ensure!(
            crate::rules_link::open(link).is_none(),
            "that link has rules and names no table; give it as --rules, to `solo`, `host` or `rules save`"
        );
        Ok(self.network()?.complete(link.parse()?, &self.prefs())?)
    }
}
