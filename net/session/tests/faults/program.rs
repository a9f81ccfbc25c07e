//! One person's device: a driver and its writer, a disk, and a bot in place of the person.

use std::collections::VecDeque;
use std::time::Duration;

use futures::FutureExt;
use wildstack_game::Dice;
use wildstack_platform::{Memory, Storage};
use wildstack_protocol::{Command, Ending, FailoverStatus, GameLog, Status, TableState, Update};
use wildstack_replay::Replay;
use wildstack_session::{Driver, Input, Job, Store, StoreWriter};
use wildstack_table::{Host, JoinPurpose, TableWrite};
use wildstack_test_kit::Pilot;

pub fn at_once<T>(work: impl Future<Output = T>) -> T {
    work.now_or_never().expect("memory never waits")
}

pub struct Program {
    pub purpose: JoinPurpose,
    pub disk: Memory,
    /// The longest that a write takes.
    pub disk_ms: u32,
    pub pilot: Pilot,
    /// Whether its person presses "go on" and "Ready" when they are offered them.
    pub is_impatient: bool,
    pub frozen_until: Duration,
    /// It dies in the middle of the write after this many more.
    pub writes_to_live: Option<u32>,
    /// All that it was told, in any of its lives.
    pub updates: Vec<Update>,
    /// Where those of its present life begin.
    first_update: usize,
    /// There is none while it is dead.
    driver: Option<Driver>,
    writer: StoreWriter,
    inbox: VecDeque<Input>,
    jobs: VecDeque<Job>,
    /// When the first of the jobs is done.
    written_at: Option<Duration>,
    next_timeout: Option<Duration>,
}

impl Program {
    pub fn new(purpose: JoinPurpose, pilot: Pilot) -> Self {
        let (disk, frozen_until, writes_to_live, updates, inbox, jobs, written_at, next_timeout) =
            Default::default();
        Self {
            purpose,
            disk,
            disk_ms: 2,
            pilot,
            is_impatient: true,
            frozen_until,
            writes_to_live,
            updates,
            first_update: 0,
            driver: None,
            writer: StoreWriter::new(None),
            inbox,
            jobs,
            written_at,
            next_timeout,
        }
    }

    pub fn store(&self) -> Store {
        Store::new(Storage::Memory(self.disk.clone()))
    }

    /// Oldest first.
    pub fn replays(&self) -> Vec<Replay> {
        let replays = self.store().replays();
        let read = |name: &String| Replay::read(&at_once(replays.read(name)).unwrap()).unwrap().0;
        at_once(replays.list()).iter().rev().map(read).collect()
    }

    pub fn is_running(&self) -> bool {
        self.driver.is_some()
    }

    pub fn host(&self) -> Option<&Host> {
        self.driver.as_ref()?.own_host()
    }

    /// What its person sees.
    pub fn state(&self) -> &TableState {
        self.writer.state()
    }

    /// That of its present life.
    pub fn ending(&self) -> Option<&Ending> {
        self.updates[self.first_update..].iter().rev().find_map(|update| match update {
            Update::Ended(ending) => Some(ending),
            _ => None,
        })
    }

    pub fn start(&mut self, driver: Driver) {
        (self.driver, self.writer) = (Some(driver), StoreWriter::new(Some(self.store())));
        (self.next_timeout, self.first_update) = (Some(Duration::ZERO), self.updates.len());
    }

    /// What was yet to be written is lost, but for the start of an addition that was under way.
    pub fn die(&mut self, dice: &mut Dice) {
        if let Some(Job::SaveTable(TableWrite::Append(mut bytes))) = self.jobs.pop_front() {
            bytes.truncate(dice.below(bytes.len() as u32) as usize);
            at_once(self.writer.run(Job::SaveTable(TableWrite::Append(bytes)), &mut Vec::new()));
        }
        (self.driver, self.writer) = (None, StoreWriter::new(None));
        (self.inbox, self.jobs, self.written_at, self.next_timeout) = Default::default();
        (self.frozen_until, self.writes_to_live) = Default::default();
        self.pilot.stop();
    }

    pub fn post(&mut self, input: Input) {
        if self.is_running() {
            self.inbox.push_back(input);
        }
    }

    pub fn command(&mut self, command: Command) {
        self.post(Input::Command(command));
    }

    pub fn next_due(&self) -> Option<Duration> {
        let due = if self.inbox.is_empty() { self.next_timeout? } else { Duration::ZERO };
        Some(due.max(self.frozen_until))
    }

    /// Does one round of a session's two tasks, and says whether the program lives on.
    pub fn step(&mut self, now: Duration, dice: &mut Dice) -> bool {
        let Some(driver) = &mut self.driver else { return true };
        match self.inbox.pop_front() {
            Some(input) => driver.handle_input(input, now),
            None => driver.handle_timeout(now),
        }
        self.jobs.extend(std::iter::from_fn(|| driver.poll_job()));
        let timeout = driver.poll_timeout();
        while let Some(job) = self.jobs.front() {
            if matches!(job, Job::SaveTable(_) | Job::KeepSeat(_)) {
                let draw = || now + Duration::from_millis(dice.below(self.disk_ms + 1).into());
                if now < *self.written_at.get_or_insert_with(draw) {
                    break;
                } else if self.writes_to_live == Some(0) {
                    return false;
                }
                (self.written_at, self.writes_to_live) = (None, self.writes_to_live.map(|writes| writes - 1));
            }
            self.do_first_job(now);
        }
        if let Some((action, decision)) = self.pilot.handle_timeout(self.writer.state(), now) {
            self.command(Command::Act { action, decision });
        }
        self.next_timeout = [timeout, self.written_at, self.pilot.poll_timeout()].into_iter().flatten().min();
        true
    }

    fn do_first_job(&mut self, now: Duration) {
        let (told, job) = (self.updates.len(), self.jobs.pop_front().expect("there is a job"));
        self.inbox.extend(at_once(self.writer.run(job, &mut self.updates)).map(Input::Stored));
        for update in &self.updates[told..] {
            self.pilot.follow(update, self.writer.state(), now);
            self.inbox.extend(match update {
                Update::Failover(FailoverStatus::Possible | FailoverStatus::Offered(_))
                    if self.is_impatient =>
                {
                    Some(Input::Command(Command::GoOn))
                }
                Update::Roster(roster) if self.is_impatient && roster.me().is_some_and(|me| !me.ready) => {
                    let results = self.writer.state().game.as_ref().and_then(GameLog::finished_round);
                    results.map(|_| Input::Command(Command::Ready))
                }
                Update::Status(Status::Stalled) => Some(Input::Command(Command::WaitLonger)),
                _ => None,
            });
        }
    }
}
