//! `serve` and `relay`.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::Result;
use wildstack_net::platform::{date, now, runtime};
use wildstack_net::server::{Publisher, Server};
use wildstack_net::{Address, Intent, Joining, Session, Status, Update};

use super::args::Shared;
use super::output::{print, stop_signal};
use super::remote::{exit_after, follow_status};

/// How long a relay stays up after its table has closed, so that viewers behind a cache get the end.
const LAST_CALL: Duration = Duration::from_secs(4);

pub fn serve(shared: &Shared) -> Result<ExitCode> {
    let network = shared.network()?;
    let mut server = Server::bind(network.listen)?;
    server.serve(network.site(), network.ice);
    print(server.url())?;
    runtime().block_on(stop_signal());
    Ok(ExitCode::SUCCESS)
}

pub fn relay(address: Address, shared: &Shared) -> Result<ExitCode> {
    let network = shared.network()?;
    let (mut server, mut publisher) = (Server::bind(network.listen)?, Publisher::default());
    server.relay(network.site(), &publisher);
    let mut session = Session::join(Joining::new(address, Intent::Watch), || {});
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
