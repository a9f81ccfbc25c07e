//! Stopping in good order when the system asks.

use std::time::Duration;

use wildstack_platform::runtime;
use wildstack_protocol::Command;
use wildstack_session::Session;

/// Longer than a session's last messages take to go out.
const TIME_TO_STOP: Duration = Duration::from_secs(3);

/// Has a [`stop_signal`] end `session` with `command`, and then the program, even if that is stuck
/// writing to a pipe which nobody reads.
pub fn stop_on_signal(session: &Session, command: Command) {
    let (commands, mut stop) = (session.commands(), Box::pin(stop_signal()));
    // The first poll is what starts listening.
    let has_come = runtime().block_on(async { futures::poll!(&mut stop).is_ready() });
    runtime().spawn(async move {
        if !has_come {
            stop.await;
        }
        commands.send(command);
        tokio::time::sleep(TIME_TO_STOP).await;
        std::process::exit(0);
    });
}

/// Ctrl-C, or the system's request to stop.
pub async fn stop_signal() {
    #[cfg(unix)]
    if let Ok(mut terminate) = tokio::signal::unix::signal(tokio::signal::unix::SignalKind::terminate()) {
        tokio::select! {
            _ = terminate.recv() => return,
            _ = tokio::signal::ctrl_c() => return,
        }
    }
    tokio::signal::ctrl_c().await.ok();
}
