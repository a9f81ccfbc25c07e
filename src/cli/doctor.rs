//! `doctor`: tries each part for real, and says what to do about those that don't work.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use serde::Serialize;
use serde_json::json;
use wildstack_net_types::{
    Address, Endpoint, IceCheck, IceTrial, IceVerdict, LinkKind, SoundFault, TransportChoice,
};
use wildstack_platform::{Memory, Storage, now, runtime};
use wildstack_protocol::{Command, TableState, Update};
use wildstack_session::{Hosting, Joining, Session, Store};
use wildstack_table::{JoinPurpose, TableSettings};
use wildstack_text::Writing;
use wildstack_transport::check_endpoint;
use wildstack_ui::wording::connection_text;
use wildstack_voice::{try_microphone, try_speakers};

use super::args::GlobalArgs;
use super::output::print;
use crate::app::new_table;
use crate::platform::{NO_GPU_ADVICE, Network};

const PATIENCE: Duration = Duration::from_secs(45);

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Ok,
    /// The game works, with less.
    Warning,
    Failed,
    Skipped,
}

#[derive(Serialize)]
struct Check {
    name: &'static str,
    status: Status,
    detail: String,
}

fn check(name: &'static str, status: Status, detail: impl ToString) -> Check {
    Check { name, status, detail: detail.to_string() }
}

pub fn doctor(link: Option<&str>, json: bool, global: &GlobalArgs) -> Result<ExitCode> {
    let address = link.map(|link| global.address(link)).transpose()?;
    let device = |name, tried: Result<(), SoundFault>| {
        tried.map_or_else(|why| check(name, Status::Warning, why), |()| check(name, Status::Ok, "it opens"))
    };
    let mut checks =
        vec![gpu(), device("sound", try_speakers()), device("microphone", try_microphone()), fonts()];

    let (mut state, mut settings) = (TableState::default(), TableSettings::default());
    // A server of its own is for this machine only.
    let network = Network { listen: Some(([127, 0, 0, 1], 0).into()), ..global.network()? };
    let _server = address.is_none().then(|| network.open(&mut settings, &global.prefs())).transpose()?;
    let endpoint =
        address.as_ref().map(|it| it.endpoint.clone()).or(settings.endpoint.clone()).unwrap_or_default();
    runtime().block_on(async {
        let connecting = async {
            match address {
                Some(address) => visit(address, &mut state).await,
                None => open_and_visit(settings, &mut state).await,
            }
        };
        let (connected, ice) = futures::join!(connecting, check_endpoint(endpoint.clone()));
        checks.push(match connected {
            Ok(())
                if state.route == Some(LinkKind::WebSocket)
                    && endpoint.transport == TransportChoice::Auto =>
            {
                check(
                    "signalling",
                    Status::Warning,
                    format!(
                        "WebRTC found no route, so the game goes through {}; voice needs UDP or a TURN relay",
                        server_of(&endpoint)
                    ),
                )
            }
            Ok(()) => check(
                "signalling",
                Status::Ok,
                format!("a connection was set up through {}", server_of(&endpoint)),
            ),
            Err(why) => check("signalling", Status::Failed, format!("{why:#}")),
        });
        checks.extend(ice_checks(&ice.unwrap_or_default()));
    });

    if json {
        let round_trip_ms = state.round_trips.as_ref().map(|times| times.own.as_secs_f64() * 1000.0);
        let (details, pair) = (&state.details, state.details.pairs.first().map(|(_, pair)| pair));
        let pair = pair.map(|pair| json!({ "way": pair.way(), "local": pair.local, "remote": pair.remote }));
        print(
            json!({ "checks": checks, "route": state.route.map(|kind| kind.to_string()), "candidates": details.gathered, "pair": pair, "round_trip_ms": round_trip_ms, "log": details.log }),
        )?;
    } else {
        for Check { name, status, detail } in &checks {
            print(format_args!("{name:<12}{:<9}{detail}", json!(status).as_str().unwrap_or_default()))?;
        }
        print(format_args!("\n{}", connection_text(&state).trim_end()))?;
    }
    let failed: Vec<_> =
        checks.iter().filter(|check| check.status == Status::Failed).map(|check| check.name).collect();
    ensure!(failed.is_empty(), "these checks failed: {}", failed.join(", "));
    Ok(ExitCode::SUCCESS)
}

fn server_of(endpoint: &Endpoint) -> &str {
    let url = endpoint.server.as_deref().or(endpoint.site.as_deref());
    url.and_then(|url| url.split('?').next()).unwrap_or("the table's own server")
}

fn gpu() -> Check {
    let instance = wgpu::Instance::new(wgpu::InstanceDescriptor::new_without_display_handle().with_env());
    let Ok(adapter) = pollster::block_on(instance.request_adapter(&Default::default())) else {
        return check("gpu", Status::Failed, format!("none was found; {NO_GPU_ADVICE}"));
    };
    let wgpu::AdapterInfo { name, backend, device_type, .. } = adapter.get_info();
    match device_type {
        wgpu::DeviceType::Cpu => {
            check("gpu", Status::Warning, format!("{name} draws in software, which is slow; {NO_GPU_ADVICE}"))
        }
        _ => check("gpu", Status::Ok, format!("{name}, through {backend}")),
    }
}

fn fonts() -> Check {
    let advice = |writing: Writing| {
        let (font, package) = writing.font_to_install();
        let package =
            if cfg!(target_os = "linux") { format!(" (Debian's {package})") } else { String::new() };
        format!("none for {writing:?}, so install {font}{package}")
    };
    let lacking: Vec<_> = Writing::ALL.into_iter().filter(|it| !it.has_a_font()).map(advice).collect();
    match lacking.is_empty() {
        true => check(
            "fonts",
            Status::Ok,
            "Chinese, Japanese, Korean, Arabic, Hebrew, Hindi, Thai and emoji can be drawn",
        ),
        false => check("fonts", Status::Warning, lacking.join("; ")),
    }
}

fn ice_checks(ice: &IceCheck) -> [Check; 2] {
    let faults: Vec<_> = ice.faults.iter().map(ToString::to_string).collect();
    let judge = |name, is_relay: bool, faults: &[String], unset: &str, advice: &str| {
        let trials: Vec<_> = ice.trials.iter().filter(|trial| trial.is_relay() == is_relay).collect();
        let lines: Vec<_> =
            trials.iter().map(|trial| trial.to_string()).chain(faults.iter().cloned()).collect();
        let is_untried = |trial: &&IceTrial| trial.verdict == IceVerdict::NotNative;
        match lines.join("; ") {
            lines if lines.is_empty() => check(name, Status::Skipped, unset),
            lines if trials.iter().any(|trial| trial.works()) => check(name, Status::Ok, lines),
            lines if faults.is_empty() && trials.iter().all(is_untried) => {
                check(name, Status::Warning, format!("{lines}; add one over UDP"))
            }
            lines => check(name, Status::Failed, format!("{lines}; {advice}")),
        }
    };
    [
        judge(
            "stun",
            false,
            &[],
            "none is needed on one network; --internet checks internet play",
            "check the address, and that this network lets UDP out",
        ),
        judge(
            "turn",
            true,
            &faults,
            "no relay is set, so friends behind strict NATs can't join; paste one in Settings, or give --ice",
            "check the address and the login, and that this network lets UDP out",
        ),
    ]
}

/// Follows a session until `done` holds.
async fn follow(
    session: &mut Session,
    state: &mut TableState,
    done: impl Fn(&TableState) -> bool,
) -> Result<()> {
    while !done(state) {
        match tokio::time::timeout(PATIENCE, session.next())
            .await
            .ok()
            .flatten()
            .context("the table does not answer")?
        {
            Update::Ended(ending) => bail!(ending),
            update => state.apply(&update, now())?,
        }
    }
    Ok(())
}

async fn open_and_visit(settings: TableSettings, state: &mut TableState) -> Result<()> {
    let (store, endpoint) =
        (Store::new(Storage::Memory(Memory::default())), settings.endpoint.clone().unwrap_or_default());
    let hosting = Hosting {
        opening: new_table(settings, None, Vec::new()),
        replays: store.replays(),
        voice: false,
        store,
        attended: false,
        person: None,
    };
    let (mut host, mut table) = (Session::host(hosting, || {}), TableState::default());
    let outcome = async {
        follow(&mut host, &mut table, |table| table.invite.code.is_some()).await?;
        let address = table.invite.link.unwrap_or_default().parse()?;
        visit(Address { endpoint, ..address }, state).await
    }
    .await;
    host.send(Command::Quit);
    while host.next().await.is_some() {}
    outcome
}

async fn visit(address: Address, state: &mut TableState) -> Result<()> {
    let mut session = Session::join(Joining::new(address, JoinPurpose::Watch), || {});
    follow(&mut session, state, |state| state.roster.is_some()).await?;
    session.send(Command::Inspect);
    // A relay tells its game, and answers no question.
    follow(&mut session, state, |state| state.round_trips.is_some() || state.route.is_none()).await?;
    session.send(Command::Leave);
    while session.next().await.is_some() {}
    Ok(())
}
