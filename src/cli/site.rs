//! `site`: the web client as files, for any static host.

use std::io::Read;
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use flate2::read::GzDecoder;
use wildstack_net_types::{Endpoint, IceSource, IoFault};
use wildstack_server::Site;
use wildstack_transport::SiteConfig;

use super::args::GlobalArgs;
use super::output::note;
use super::usage::Usage;

const PAGE: &str = "index.html";
const CONFIG: &str = "config.json";
/// Only a folder that has this may have its page replaced.
const OWN_FILE: &str = "webgl2.js";

type Files = Vec<(String, Vec<u8>)>;

pub fn site(folder: &Path, global: &GlobalArgs) -> Result<ExitCode> {
    let network = global.network()?;
    ensure!(
        network.has_web_client(),
        "this build has no web client; take the program from a release archive, or build one with `cargo xtask web` and add `--web target/web`"
    );
    if folder.join(PAGE).exists() && !folder.join(OWN_FILE).exists() {
        bail!("{} holds another site's {PAGE}; give an empty or a new folder", folder.display());
    }
    let mut files = files_of(&network.site())?;
    let shipped = files.iter().find(|(name, _)| name == CONFIG).map(|(_, bytes)| bytes.clone());
    files.retain(|(name, _)| !name.starts_with(CONFIG));
    let kept = std::fs::read(folder.join(CONFIG)).ok();
    match kept {
        Some(_) if network.given == Endpoint::default() => note(format_args!("its {CONFIG} stays as it is")),
        _ => files.push((CONFIG.into(), config(kept.or(shipped), network.given)?)),
    }
    // A page that is live names no file that isn't there yet.
    files.sort_by_key(|(name, _)| name.starts_with(PAGE));
    let write = || {
        std::fs::create_dir_all(folder)?;
        files.iter().try_for_each(|(name, bytes)| std::fs::write(folder.join(name), bytes))
    };
    write()
        .map_err(|error| IoFault::from(&error))
        .with_context(|| format!("can't write {}", folder.display()))?;
    note(format_args!(
        "the web client is in {}; upload that folder to any host with HTTPS",
        folder.display()
    ));
    Ok(ExitCode::SUCCESS)
}

fn files_of(site: &Site) -> Result<Files> {
    let mut files: Files = match &site.folder {
        Some(folder) => read_folder(folder).with_context(|| format!("can't read {}", folder.display()))?,
        None => site.embedded.iter().map(|&(name, bytes)| (name.into(), bytes.into())).collect(),
    };
    // The program holds its largest files only compressed, and a static host needs them plain.
    for (name, packed) in files.clone() {
        if let Some(plain) = name.strip_suffix(".gz").filter(|plain| files.iter().all(|it| it.0 != *plain)) {
            let mut bytes = Vec::new();
            GzDecoder::new(&packed[..])
                .read_to_end(&mut bytes)
                .with_context(|| format!("{name} is damaged"))?;
            files.push((plain.into(), bytes));
        }
    }
    Ok(files)
}

fn read_folder(folder: &Path) -> std::io::Result<Files> {
    let paths = std::fs::read_dir(folder)?.flatten().filter(|entry| entry.path().is_file());
    paths.map(|it| Ok((it.file_name().to_string_lossy().into_owned(), std::fs::read(it.path())?))).collect()
}

/// `base`, with the servers that the flags name.
fn config(base: Option<Vec<u8>>, given: Endpoint) -> Result<Vec<u8>> {
    let fields = wildstack_platform::json::parse_object(base.as_deref().unwrap_or(b"{}"));
    let fields = fields.with_context(|| format!("can't read the {CONFIG} that is there"))?;
    let (mut config, ignored): (SiteConfig, _) = wildstack_platform::json::from_fitting_fields(fields);
    if let Some(field) = ignored.first() {
        bail!("in the {CONFIG} that is there, \"{}\" is wrong: {}", field.name, field.cause);
    }
    config.server = given.server.or(config.server);
    if given.ice.iter().filter(|source| matches!(source, IceSource::Credentials(_))).count() > 1 {
        return Err(Usage("a site takes one credentials URL".into()).into());
    }
    for source in given.ice {
        if !source.is_stun() {
            note("whoever opens the site can read and use that relay's login");
        }
        match source {
            IceSource::Credentials(url) => config.ice_servers_url = Some(url),
            IceSource::Server(server) => {
                config.ice_servers.retain(|known| known.urls != server.urls);
                config.ice_servers.push(server);
            }
        }
    }
    Ok(serde_json::to_vec_pretty(&config)?)
}
