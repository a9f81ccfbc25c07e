//! `serve` and `relay`.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use wildstack_net_types::Address;
use wildstack_platform::{date, now, runtime};
use wildstack_protocol::{Status, Update};
use wildstack_server::{Entrance, IceSupply, Minter, Publisher, Server, Tls};
use wildstack_session::{Joining, Session};
use wildstack_table::JoinPurpose;
use wildstack_ui::wording::MISSING_WEB_CLIENT;

use super::args::{GlobalArgs, ServeArgs};
use super::output::{note, print};
use super::session_end::{exit_after, follow_status};
use super::signals::stop_signal;
use super::usage::Usage;

/// How long a relay stays up after its table has closed, so that viewers behind a cache get the end.
const LAST_CALL: Duration = Duration::from_secs(4);

pub fn serve(args: ServeArgs, global: &GlobalArgs) -> Result<ExitCode> {
    let network = global.network()?;
    let secret = args.turn_secret.filter(|_| !args.turn.is_empty());
    let minter = secret.map(|secret| Minter::new(args.turn, secret)).transpose();
    let minter = minter.map_err(|_| Usage("--turn takes turn:HOST:PORT, with no login".into()))?;
    let tls = args
        .tls_cert
        .zip(args.tls_key)
        .map(|(certificate, key)| Tls::load(&certificate, &key))
        .transpose()?;
    let mut server = Server::bind(network.listen)?;
    server.entrance = Entrance { tls, behind_proxy: args.behind_proxy };
    if !network.has_web_client() {
        note(MISSING_WEB_CLIENT);
    }
    server.serve(network.site(), IceSupply { sources: network.given.ice, minter });
    runtime().block_on(async {
        // The signal is listened for before anyone can know that the server is up.
        let mut stop = std::pin::pin!(stop_signal());
        if futures::poll!(&mut stop).is_pending() {
            print(server.url())?;
            stop.await;
        }
        server.stop().await;
        Ok(ExitCode::SUCCESS)
    })
}

pub fn relay(address: Address, global: &GlobalArgs) -> Result<ExitCode> {
    let network = global.network()?;
    let (mut server, mut publisher) = (Server::bind(network.listen)?, Publisher::default());
    server.relay(network.site(), &publisher);
    let mut session = Session::join(Joining::new(address, JoinPurpose::Watch), || {});
    runtime().block_on(async {
        let (mut announced, mut status) = (false, Status::Connecting);
        let mut beat = tokio::time::interval(Publisher::INTERVAL);
        beat.set_missed_tick_behavior(tokio::time::MissedTickBehavior::Delay);
        let mut stop = std::pin::pin!(stop_signal());
        loop {
            tokio::select! {
                () = &mut stop => return Ok(ExitCode::SUCCESS),
                _ = beat.tick() => publisher.publish(date()),
                Some(update) = session.next() => {
                    publisher.follow(&update, now());
                    match update {
                        Update::Status(new) => follow_status(&new, &std::mem::replace(&mut status, new.clone()))?,
                        Update::Ended(ending) => {
                            publisher.publish(date());
                            tokio::time::sleep(if announced { LAST_CALL } else { Duration::ZERO }).await;
                            return exit_after(ending);
                        }
                        _ => {}
                    }
                }
            }
            if let Some(table) = publisher.table().filter(|_| !announced) {
                announced = true;
                print(format_args!("{}?watch={table}", server.url()))?;
            }
        }
    })
}
