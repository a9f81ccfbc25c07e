use wildstack_net_types::Secrets;
use wildstack_protocol::ToGuest;

use super::*;
use crate::parts::fixtures::{guests, player, secs, sent};

struct Bench {
    runner: MatchRunner,
    members: Members,
    links: Links,
    settings: TableSettings,
}

impl Bench {
    fn new(people: u64, seed: Option<u64>, record: DealRecord) -> Self {
        let ((members, links), settings) = (guests(people), TableSettings { seed, ..Default::default() });
        Self { runner: MatchRunner::new(record, None, settings.pace()), members, links, settings }
    }

    fn at(&mut self, now: Duration, work: fn(&mut MatchRunner, &mut DealContext)) {
        let table = LongId::random(&mut Secrets::new([0; 32]));
        let Self { runner, members, links, settings } = self;
        work(runner, &mut DealContext { members, links, settings, table, term: 1 << 16, date: 99, now });
    }

    fn dealt(mut self) -> Self {
        self.at(secs(0), MatchRunner::shuffle);
        self
    }

    fn game(&self) -> &RunningMatch {
        self.runner.game().unwrap()
    }

    fn draw(&mut self, link: u64, decision: u32) -> Result<(), Refusal> {
        self.runner.act(self.members.get(player(link)).unwrap(), (Action::Draw, decision), secs(0), secs(1))
    }
}

#[test]
fn a_player_acts_for_their_seat_wherever_they_stand_in_the_roster() {
    let mut bench = Bench::new(3, Some(1), DealRecord::default());
    bench.members.move_up(player(1));
    let mut bench = bench.dealt();
    bench.members.move_up(player(0));
    let decision = bench.game().public().decision();
    assert_eq!(bench.draw(0, decision), Err(Refusal::Rules(wildstack_game::Refusal::NotYourTurn)));
    assert_eq!(bench.draw(1, decision + 1), Err(Refusal::TooLate));
    assert_eq!(bench.draw(1, decision), Ok(()));
    assert_eq!(MatchInfo::of(bench.game().header()).as_ref(), Some(bench.game().info()));
}

#[test]
fn each_step_is_reported_once_and_the_winner_by_their_id() {
    let mut bench = Bench::new(2, Some(1), DealRecord::default()).dealt();
    assert!(matches!(bench.runner.take_events()[..], [MatchEvent::Began, MatchEvent::Step(_)]));
    bench.members.put_out(player(0));
    bench.runner.follow_members(&bench.members, secs(1));
    assert_eq!(bench.runner.take_events()[1..], [MatchEvent::RoundEnded(vec![player(1)])]);
    assert!(bench.runner.take_events().is_empty() && !bench.runner.is_playing());
}

#[test]
fn no_share_is_asked_for_before_every_commitment_is_in_or_overdue() {
    let mut bench = Bench::new(2, None, DealRecord::default()).dealt();
    assert_eq!(sent(&mut bench.links), [(0, ToGuest::AskCommitment), (1, ToGuest::AskCommitment)]);
    let awaited = [(); 2].map(|()| bench.runner.take_commitment(player(0), Shares::commit(&[1; 16])));
    assert_eq!((awaited, bench.runner.take_share(player(0), [1; 16])), ([true, false], false));
    bench.at(secs(2), MatchRunner::go_on_shuffling);
    assert_eq!(sent(&mut bench.links), []);

    bench.at(secs(3), MatchRunner::go_on_shuffling);
    assert!(matches!(sent(&mut bench.links)[..], [(0, ToGuest::ShuffleCommitments(_))]));
    assert!(!bench.runner.take_commitment(player(1), [2; 16]));
    assert_eq!([[9; 16], [1; 16]].map(|share| bench.runner.take_share(player(0), share)), [false, true]);
    bench.at(secs(3), MatchRunner::go_on_shuffling);
    assert_eq!([0, 1].map(|seat| bench.game().shares().unwrap().share(seat)), [Some([1; 16]), None]);
}

#[test]
fn a_match_that_lost_its_first_round_keeps_its_id_among_the_same_players_only() {
    let lost = MatchInfo {
        id: MatchId::parse("AAAAAAAA").unwrap(),
        seating: (0..2).map(player).collect(),
        elections: 0,
    };
    let record = DealRecord { lost_match: Some((lost.clone(), 7)), ..DealRecord::default() };
    let dealt_to = |people| {
        let bench = Bench::new(people, Some(1), record.clone()).dealt();
        (bench.game().info().id == lost.id, bench.game().header().began, bench.game().info().elections)
    };
    assert_eq!([dealt_to(2), dealt_to(3)], [(true, 7, 1), (false, 99, 1)]);
}

#[test]
fn the_lead_passes_to_the_next_player_who_is_still_there() {
    let mut bench = Bench::new(4, Some(1), DealRecord { next_lead: 1, ..DealRecord::default() }).dealt();
    assert_eq!(bench.game().public().turn(), 1);
    bench.members.change(player(0), |player| player.set_link(None));
    bench.members.put_out(player(0));
    bench.runner.clear(&bench.members);
    bench.members.regroup();
    let bench = bench.dealt();
    assert_eq!(bench.game().info().seating.player_in(bench.game().public().turn()), Some(player(2)));
}
