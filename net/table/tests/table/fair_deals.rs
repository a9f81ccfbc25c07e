//! What guests make of honest hosts, and of those that cheat.

use std::time::Duration;

use wildstack_game::{Commitment, Event, Match, Presence, Rules, Shares, Step};
use wildstack_protocol::{Doubt, Fairness, HostCommand, ToGuest, Update, unpack_round};
use wildstack_replay::StoredStep;
use wildstack_table::TableSettings;
use wildstack_test_kit::world::World;

use crate::script::{Script, dealt, lobby, match_to, secs, untimed};

fn verdicts(mut world: World) -> [String; 2] {
    world.finish_the_round();
    [0, 1].map(|client| {
        world.clients[client].state().game.as_ref().unwrap().fairness.as_ref().unwrap().to_string()
    })
}

/// The host has closed the commitments, and both shares are on their way to it.
fn about_to_deal() -> World {
    let mut world = lobby(2, untimed());
    world.command(HostCommand::Start);
    world.run_for(Duration::from_millis(35));
    world
}

/// The shares that an honest host would have dealt from, and a host that deals from others.
fn cheat(pick: impl Fn(&Shares) -> Shares) -> World {
    let mut world = about_to_deal();
    let honest = dealt(2, untimed()).truth().shares().cloned().unwrap();
    let (shares, now) = (pick(&honest), world.now);
    let deal =
        Match::new(Rules::default(), 2).deal(&[Presence::Here; 2], shares.seed(), Duration::ZERO).unwrap();
    world.host().rig(deal, shares.seed(), Some(shares), now);
    world.flush();
    world.run_for(secs(1));
    world
}

fn shares_with(host: [u8; 16], seats: [[u8; 16]; 2]) -> Shares {
    let commitments = seats.iter().map(|share| Some(Shares::commit(share))).collect();
    let mut shares = Shares::new(host, Rules::default(), &[Presence::Here; 2], commitments);
    assert!(shares.add(0, seats[0]) && shares.add(1, seats[1]));
    shares
}

#[test]
fn an_honest_deal_is_verified_also_after_restarts_and_a_seeded_one_never_is() {
    assert_eq!(verdicts(cheat(Shares::clone)), ["deal verified"; 2]);
    let mut world = dealt(2, untimed());
    world.crash_host();
    world.resume_host();
    world.restart(0);
    world.run_for(secs(10));
    assert_eq!(verdicts(world), ["deal verified"; 2]);
    assert_eq!(
        verdicts(dealt(2, TableSettings { seed: Some(1), ..untimed() })),
        [(); 2].map(|()| Fairness::Seeded.to_string())
    );
}

#[test]
fn a_host_that_picks_its_share_after_seeing_the_others_is_caught() {
    let world = cheat(|honest| shares_with([7; 16], [0, 1].map(|seat| honest.share(seat).unwrap())));
    assert_eq!(verdicts(world), ["warning: the host changed its commitment after it had seen your share"; 2]);
}

#[test]
fn a_host_that_ignores_a_share_is_caught() {
    let [ana, ben] = verdicts(cheat(|honest| shares_with([7; 16], [honest.share(0).unwrap(), [8; 16]])));
    assert!(
        ana.contains("changed its commitment") && ben.contains("the host may have picked it"),
        "{ana}, {ben}"
    );
}

#[test]
fn a_host_that_swaps_one_card_is_caught() {
    let mut world = about_to_deal();
    let honest = dealt(2, untimed()).truth().clone();
    let mut events = honest.steps()[0].events().to_vec();
    events.remove(1);
    let Event::Dealt { cards, .. } = &mut events[2] else { panic!() };
    cards[0] = honest.round().draw_pile().find(|card| card.front().is_wild() && *card != cards[0]).unwrap();
    let (deal, seed) = (Step::new(0, events), honest.round_seed(0));
    let round = wildstack_game::Game::resume(Rules::default(), seed, std::slice::from_ref(&deal)).unwrap();
    let now = world.now;
    world.host().rig((round, deal), seed, honest.shares().cloned(), now);
    world.flush();
    world.run_for(secs(1));
    assert_eq!(verdicts(world), ["warning: the deal doesn't follow from the shuffle"; 2]);
}

#[test]
fn a_host_that_shuffles_again_or_shows_another_log_is_doubted() {
    let mut world = about_to_deal();
    world.host().forget_shuffle(0);
    world.command(HostCommand::Start);
    world.run_for(secs(1));
    assert_eq!(verdicts(world), ["warning: the host shuffled twice, which allows some bias"; 2]);

    let (mut world, mut other) =
        (dealt(2, untimed()), dealt(2, TableSettings { seed: Some(1), ..untimed() }));
    other.finish_the_round();
    let reveal = ToGuest::reveal(0, Rules::default(), other.truth().steps());
    world.clients[0].guest.handle_message(&reveal[0].encode(), world.now);
    let verdict = world.clients[0].state().game.as_ref().unwrap().fairness.clone();
    assert_eq!(verdict, Some(Fairness::Doubted(Doubt::LogDiffers)));
}

#[test]
fn a_silent_guest_holds_up_no_deal_and_a_dropped_share_is_shown() {
    for (answers_for_ms, anas) in
        [(0, "deal verified"), (15, "warning: the share of Ben was dropped, which allows some bias")]
    {
        let mut world = lobby(2, untimed());
        world.command(HostCommand::Start);
        world.run_for(Duration::from_millis(answers_for_ms));
        world.clients[1].frozen_until = world.now + secs(5);
        assert!(world.run_until(secs(4), |world| world.clients[0].state().game.is_some()));
        world.run_for(secs(5));
        let [ana, ben] = verdicts(world);
        assert!(ana == anas && ben.starts_with("warning") && !ben.contains("picked"), "{ana}, {ben}");
    }
}

#[test]
fn a_guest_who_restarts_in_a_later_round_or_was_away_at_a_deal_accuses_nobody() {
    let mut world = dealt(3, TableSettings { turn_timer_secs: None, ..match_to("5000") });
    world.finish_the_round();
    world.unplug(1, secs(12));
    world.run_for(secs(20));
    world.finish_the_round();
    world.run_for(secs(10));
    let verdicts = [0, 1].map(|client| {
        world.clients[client].updates.clear();
        world.restart(client);
        world.run_for(secs(1));
        let judged =
            |update: &Update| if let Update::Judged(verdict) = update { Some(verdict.clone()) } else { None };
        world.clients[client].updates.iter().filter_map(judged).collect::<Vec<_>>()
    });
    assert_eq!(
        verdicts,
        [[Fairness::Verified, Fairness::Verified], [Fairness::Verified, Fairness::Unchecked]]
    );
}

#[test]
fn a_host_that_picks_who_leads_after_seeing_the_shares_is_caught() {
    let mut world = about_to_deal();
    let (shares, now) = (dealt(2, untimed()).truth().shares().cloned().unwrap(), world.now);
    let mut standings = Match::new(Rules::default(), 2);
    standings.set_lead(1);
    let deal = standings.deal(&[Presence::Here; 2], shares.seed(), Duration::ZERO).unwrap();
    world.host().forget_shuffle(1);
    world.host().rig(deal, shares.seed(), Some(shares), now);
    world.flush();
    world.run_for(secs(1));
    assert_eq!(verdicts(world), ["warning: the host changed its commitment after it had seen your share"; 2]);
}

#[test]
fn a_full_log_travels_without_the_commitments_that_its_shares_imply() {
    let rules = Rules::default();
    let saving_and_return = |mut world: World| {
        world.finish_the_round();
        let steps = world.truth().steps();
        let [ToGuest::Reveal { last_piece, .. }] = &ToGuest::reveal(0, rules, steps)[..] else { panic!() };
        assert_eq!(unpack_round(rules, last_piece).as_deref(), Ok(steps));
        let saving = StoredStep::pack(steps, 0).len() - last_piece.len();
        world.restart(0);
        world.run_for(secs(1));
        let game = world.clients[0].state().game.as_ref().unwrap();
        assert_eq!(game.replay.rounds(), world.records[&1].rounds());
        (saving, game.fairness.as_ref().unwrap().to_string())
    };
    let (saving, verdict) = saving_and_return(dealt(4, untimed()));
    assert!(saving >= 5 * size_of::<Commitment>() && verdict == "deal verified", "{saving}, {verdict}");

    let mut world = lobby(2, untimed());
    world.command(HostCommand::Start);
    world.run_for(Duration::from_millis(15));
    world.clients[1].frozen_until = world.now + secs(5);
    world.run_for(secs(9));
    let (saving, verdict) = saving_and_return(world);
    assert!(saving == 0 && verdict.contains("the share of Ben was dropped"), "{saving}, {verdict}");
}
