//! What the players and the host's own screen are sent, as it happens. Steps leave here only through
//! [`Step::seen_by`](wildstack_game::Step::seen_by), and full logs only for finished rounds, to those
//! who had a seat in them.

use std::collections::BTreeMap;

use wildstack_game::Viewer;
use wildstack_net_types::LinkId;
use wildstack_protocol::{Cursor, ToGuest, tick_before};
use wildstack_replay::StoredStep;

use super::links::Links;
use super::running_match::RunningMatch;

#[derive(Debug, Default)]
pub struct PlayerFeed {
    audience: BTreeMap<LinkId, Progress>,
}

/// How much of the game a link has been sent.
#[derive(Debug, Default)]
struct Progress {
    steps: usize,
    full_rounds: usize,
}

impl PlayerFeed {
    pub fn audience(&self) -> impl Iterator<Item = LinkId> {
        self.audience.keys().copied()
    }

    pub fn viewer_on(link: LinkId, game: &RunningMatch, links: &Links) -> Viewer {
        links.player_on(link).and_then(|player| game.seat_of(player)).map_or(Viewer::Public, Viewer::Seat)
    }

    /// Brings a link up to date from `cursor`, which must be a place in `game`, or else from the start.
    pub fn add(
        &mut self,
        link: LinkId,
        cursor: Option<Cursor>,
        game: Option<&RunningMatch>,
        links: &mut Links,
    ) {
        match game.filter(|_| cursor.is_some()) {
            Some(game) => send_amendment(link, game, links),
            None => send_stage(link, game, links),
        }
        self.audience.insert(link, Progress::default());
        let Some(game) = game else { return };
        let viewer = Self::viewer_on(link, game, links);
        let (mut from, mut round) = cursor.map_or((0, 0), |it| (it.steps as usize, it.revealed as usize));
        // A player works out their own view of a finished round from its full log.
        while viewer.seat().is_some() && round < game.finished_rounds() {
            links.send_all(link, &game.full_log(round));
            (from, round) = (from.max(game.round_range(round).end), round + 1);
        }
        let missed: Vec<_> = game.steps()[from..].iter().map(|step| step.seen_by(viewer)).collect();
        links.send_all(link, &ToGuest::catch_up(&missed, tick_before(game.steps(), from)));
        self.audience.insert(link, Progress { steps: game.steps().len(), full_rounds: round });
    }

    pub fn remove(&mut self, link: LinkId) {
        self.audience.remove(&link);
    }

    /// Tells everyone of a new game, or of the lobby.
    pub fn announce(&mut self, game: Option<&RunningMatch>, links: &mut Links) {
        for (&link, progress) in &mut self.audience {
            send_stage(link, game, links);
            *progress = Progress::default();
        }
    }

    pub fn amend(&self, game: &RunningMatch, links: &mut Links) {
        self.audience().for_each(|link| send_amendment(link, game, links));
    }

    pub fn send_news(&mut self, game: &RunningMatch, links: &mut Links) {
        let steps = game.steps();
        for (&link, progress) in self.audience.iter_mut().filter(|(_, progress)| progress.steps < steps.len())
        {
            let viewer = Self::viewer_on(link, game, links);
            for index in std::mem::replace(&mut progress.steps, steps.len())..steps.len() {
                let stored = StoredStep::new(&steps[index].seen_by(viewer), tick_before(steps, index));
                links.send(link, &ToGuest::Step(stored));
            }
            while viewer.seat().is_some() && progress.full_rounds < game.finished_rounds() {
                links.send_all(link, &game.full_log(progress.full_rounds));
                progress.full_rounds += 1;
            }
        }
    }
}

fn send_amendment(link: LinkId, game: &RunningMatch, links: &mut Links) {
    let seat = PlayerFeed::viewer_on(link, game, links).seat();
    RunningMatch::amendment(game.number(), game.header(), seat).iter().for_each(|it| links.send(link, it));
}

fn send_stage(link: LinkId, game: Option<&RunningMatch>, links: &mut Links) {
    let message = game.map_or(ToGuest::Lobby, |game| ToGuest::Game {
        number: game.number(),
        header: game.header().clone(),
        seat: PlayerFeed::viewer_on(link, game, links).seat().map(|seat| seat as u8),
    });
    links.send(link, &message);
}
