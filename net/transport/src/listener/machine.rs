use std::collections::{BTreeMap, VecDeque};
use std::sync::Arc;
use std::time::Duration;

use wildstack_net_types::limits::backoff;
use wildstack_net_types::{
    ConnectError, ConnectionDetails, Endpoint, JoinRoute, LinkId, LinkKind, LongId, RoomCode, Secrets,
    Signal, Target,
};

use super::callers::Callers;
use super::event::ListenerEvent;
use crate::ice;
use crate::link_maker::{LinkMaker, round_trip_guess};
use crate::room_lease::{LeaseEvent, RoomLease};
use crate::route::{ROUTE_LIFE, Route};
use crate::transport::{LinkEvent, RequestId, Transport, TransportEvent};

/// The names by which a table is found.
pub struct RoomIds {
    pub code: RoomCode,
    pub former_code: Option<RoomCode>,
    pub watch: LongId,
    /// Whether guests may hold the code already, so that it must be kept however long it is taken.
    pub is_out: bool,
}

pub struct Listener {
    endpoint: Endpoint,
    route: Option<Route>,
    /// When to look the route up, and how often in a row that has failed.
    next_lookup: Option<Duration>,
    failed_lookups: u32,
    lookup: Option<RequestId>,
    /// The trial of the relays, which a new table's invite waits for.
    check: Option<RequestId>,
    ids: RoomIds,
    /// Whether nobody has been given the present code, so that another will do.
    code_is_new: bool,
    leases: BTreeMap<JoinRoute, RoomLease>,
    callers: Callers,
    /// Whether the invite has been published, and whether a warning has been since.
    has_opened: bool,
    has_warned: bool,
    secrets: Secrets,
    events: VecDeque<ListenerEvent>,
}

impl Listener {
    pub fn new(
        endpoint: Endpoint,
        ids: RoomIds,
        transport: Arc<dyn Transport>,
        mut secrets: Secrets,
    ) -> Self {
        let former = ids.former_code.clone().map(|code| (JoinRoute::FormerInvite, Target::Room(code)));
        let targets = [
            (JoinRoute::Invite, Target::Room(ids.code.clone())),
            (JoinRoute::Watch, Target::Watch(ids.watch)),
        ];
        let leases = targets
            .into_iter()
            .chain(former)
            .map(|(route, target)| (route, RoomLease::new(&target, secrets.fork())));
        Self {
            endpoint,
            route: None,
            next_lookup: Some(Duration::ZERO),
            failed_lookups: 0,
            lookup: None,
            check: None,
            code_is_new: !ids.is_out,
            leases: leases.collect(),
            ids,
            callers: Callers::new(LinkMaker::new(transport)),
            has_opened: false,
            has_warned: false,
            secrets,
            events: VecDeque::new(),
        }
    }

    /// Whether guests have been able to reach the table since it was opened or resumed.
    pub fn has_opened(&self) -> bool {
        self.has_opened
    }

    pub fn route(&self) -> Option<&Route> {
        self.route.as_ref()
    }

    pub fn spectator_room(&self) -> usize {
        self.callers.spectator_room()
    }

    pub fn send(&mut self, link: LinkId, message: Vec<u8>) {
        if let Some(caller) = self.callers.get_mut(link) {
            caller.link.send(message);
        }
    }

    /// `name_on` says who is on a link, if it is worth listing.
    pub fn inspect(&self, name_on: impl Fn(LinkId) -> Option<String>) -> ConnectionDetails {
        let named = self.callers.iter().filter_map(|(link, caller)| Some((link, name_on(link)?, caller)));
        let named = named.inspect(|(.., caller)| caller.link.inspect());
        self.callers.links.log.details(named.map(|(link, name, _)| (link, Some(name))))
    }

    pub fn hang_up(&mut self, link: LinkId) {
        self.callers.remove(link);
    }

    pub fn shut(&mut self) {
        self.callers.clear();
        self.leases.clear();
        (self.next_lookup, self.lookup, self.check) = Default::default();
    }

    /// Whether every link has closed.
    pub fn is_idle(&self) -> bool {
        self.callers.links.count() == 0
    }

    /// While it is in doubt, the listener keeps making sure that it has the code's lease.
    pub fn set_lease_in_doubt(&mut self, is_in_doubt: bool) {
        self.leases.entry(JoinRoute::Invite).and_modify(|lease| lease.set_in_doubt(is_in_doubt));
    }

    /// Moves to `code`, if that has replaced the last. The last stays open for players who are offline now.
    pub fn set_code(&mut self, code: &RoomCode) {
        if self.ids.code == *code {
            return;
        }
        (self.ids.code, self.code_is_new) = (code.clone(), true);
        let lease = RoomLease::new(&Target::Room(code.clone()), self.secrets.fork());
        if let Some(mut former) = self.leases.insert(JoinRoute::Invite, lease) {
            former.set_in_doubt(false);
            self.leases.insert(JoinRoute::FormerInvite, former);
        }
        self.callers.handle_new_invite();
    }

    /// Gives out the invite, if it leads to the table.
    pub fn publish(&mut self) {
        let lease = |route| self.leases.get(&route);
        // The host before may still hold the watch id, and the players don't wait for that.
        let is_open = lease(JoinRoute::Invite).is_some_and(RoomLease::is_held)
            && lease(JoinRoute::Watch).is_some_and(|it| it.is_held() || self.ids.is_out && it.failures() > 0);
        if let Some(route) =
            self.route.as_ref().filter(|_| is_open && (self.check.is_none() || self.ids.is_out))
        {
            self.events
                .push_back(ListenerEvent::Invite(route.invite(Some(self.ids.code.clone()), self.ids.watch)));
            (self.has_opened, self.ids.is_out, self.has_warned) = (true, true, false);
        }
    }

    pub fn poll_event(&mut self) -> Option<ListenerEvent> {
        self.events.pop_front()
    }

    pub fn handle_event(&mut self, event: TransportEvent, now: Duration) {
        match event {
            TransportEvent::Routed(id, found) if self.lookup == Some(id) => self.take_route(found, now),
            TransportEvent::Checked(id, check) if self.check == Some(id) => {
                check.trials.iter().for_each(|trial| self.callers.links.log.write(trial, now));
                self.events.push_back(ListenerEvent::Checked(check));
                self.check = None;
                self.publish();
            }
            TransportEvent::Routed(..) | TransportEvent::Checked(..) => {}
            TransportEvent::Socket(id, event) => {
                let Some((&route, lease)) = self.leases.iter_mut().find(|(_, lease)| lease.owns(id)) else {
                    return;
                };
                lease
                    .handle_event(event, now)
                    .into_iter()
                    .for_each(|event| self.follow_lease(route, event, now));
            }
            TransportEvent::Link(link, event) => self.follow_link(link, event, now),
        }
    }

    fn take_route(&mut self, found: Result<Route, ConnectError>, now: Duration) {
        (self.lookup, self.next_lookup) = (None, Some(now + ROUTE_LIFE));
        match (found, &mut self.route) {
            // A later look-up is only for fresh logins.
            (Ok(fresh), Some(route)) if fresh.ice_faults.is_empty() => route.ice = fresh.ice,
            (_, Some(_)) => {}
            (Ok(route), None) => {
                self.callers.links.log.note_route(&route, now);
                self.check = Some(self.callers.links.transport.check_relays(&route));
                self.route = Some(route);
            }
            (Err(error), None) => {
                self.next_lookup = Some(now + backoff(self.failed_lookups, &mut self.secrets));
                self.failed_lookups += 1;
                self.lose(JoinRoute::Invite, error, now);
            }
        }
    }

    fn follow_lease(&mut self, join_route: JoinRoute, event: LeaseEvent, now: Duration) {
        let (Some(route), Some(lease)) = (&self.route, self.leases.get_mut(&join_route)) else { return };
        match (event, join_route == JoinRoute::Invite) {
            (LeaseEvent::Granted, is_code) => {
                self.code_is_new &= !is_code;
                self.events.extend(is_code.then_some(ListenerEvent::LeaseGranted));
                self.publish();
            }
            (LeaseEvent::Taken, true) if self.code_is_new => {
                self.ids.code = self.ids.code.another(&mut self.secrets);
                lease.retarget(&Target::Room(self.ids.code.clone()));
                self.events.push_back(ListenerEvent::CodeChanged(self.ids.code.clone()));
            }
            (LeaseEvent::Taken, true) => {
                self.events.push_back(ListenerEvent::CodeTaken);
                // A host that has just handed over needs a moment to let go.
                if lease.failures() > 2 {
                    self.warn(ListenerEvent::CodeStillTaken(self.ids.code.clone()));
                }
            }
            (LeaseEvent::Taken, false) if self.has_opened => {}
            (LeaseEvent::Taken, false) => self.publish(),
            (LeaseEvent::Lost(cause), _) => self.lose(join_route, route.server_error(cause), now),
            (LeaseEvent::Signal { .. }, _) if !self.endpoint.transport.allows(LinkKind::WebRtc) => {}
            (LeaseEvent::Tunnel(_), _) if !self.endpoint.transport.allows(LinkKind::WebSocket) => {}
            (LeaseEvent::Tunnel(ticket), _) => {
                self.callers.answer_tunnel(join_route, &route.server, ticket, now)
            }
            (LeaseEvent::Signal { from, connection, signal }, _) => {
                self.callers.hear(join_route, (from, connection), signal, &route.ice, now)
            }
        }
    }

    fn lose(&mut self, route: JoinRoute, error: ConnectError, now: Duration) {
        self.callers.links.log.write(&error, now);
        self.events.extend((route == JoinRoute::Invite).then_some(ListenerEvent::LeaseLost));
        match error {
            ConnectError::Server { server, .. } if self.ids.is_out => {
                self.warn(ListenerEvent::ServerLost { server })
            }
            error => self.events.push_back(ListenerEvent::Failed(error)),
        }
    }

    fn warn(&mut self, warning: ListenerEvent) {
        self.events.extend((!std::mem::replace(&mut self.has_warned, true)).then_some(warning));
    }

    fn follow_link(&mut self, link: LinkId, event: LinkEvent, now: Duration) {
        self.callers.links.notice(link, &event, now);
        let Some(caller) = self.callers.get_mut(link) else { return };
        if matches!(event, LinkEvent::Open | LinkEvent::Sealed(_) | LinkEvent::Message(_))
            && let Some(since) = caller.calling_since.take()
        {
            self.events.push_back(ListenerEvent::Opened {
                link,
                route: caller.route,
                round_trip: round_trip_guess(now - since),
                binding: if let LinkEvent::Sealed(binding) = event { Some(binding) } else { None },
            });
        }
        match event {
            LinkEvent::Signal(mut signal) => {
                if let (Signal::Answer(sdp), Some(route)) = (&mut signal, &self.route) {
                    ice::share(sdp, &route.ice);
                }
                if let (Some(lease), Some((peer, connection)), Some(_)) =
                    (self.leases.get_mut(&caller.route), &caller.signalling, caller.calling_since)
                {
                    lease.send(peer, connection, signal, now);
                }
            }
            LinkEvent::Message(message) => self.events.push_back(ListenerEvent::Message(link, message)),
            LinkEvent::Reachable(is_reachable) => {
                self.events.push_back(ListenerEvent::Reachable(link, is_reachable))
            }
            LinkEvent::Closed => {
                self.callers.remove(link);
                self.events.push_back(ListenerEvent::Closed(link));
            }
            LinkEvent::Open | LinkEvent::Sealed(_) | LinkEvent::Refused(_) | LinkEvent::CandidatePair(_) => {}
        }
    }

    pub fn poll_timeout(&self) -> Option<Duration> {
        let leases =
            self.leases.values().filter(|_| self.route.is_some()).filter_map(RoomLease::poll_timeout);
        leases.chain(self.callers.poll_timeout()).chain(self.next_lookup).min()
    }

    pub fn handle_timeout(&mut self, now: Duration) {
        self.callers.handle_timeout(now);
        let transport = &*self.callers.links.transport;
        if self.next_lookup.take_if(|due| *due <= now).is_some() {
            self.lookup = Some(transport.find_route(self.endpoint.clone(), None));
        }
        let Some(route) = &self.route else { return };
        let events = self
            .leases
            .iter_mut()
            .filter_map(|(&it, lease)| Some((it, lease.handle_timeout(route, transport, now)?)));
        for (join_route, event) in events.collect::<Vec<_>>() {
            self.follow_lease(join_route, event, now);
        }
    }
}
