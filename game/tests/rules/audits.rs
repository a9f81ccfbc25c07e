use wildstack_game::{Card, Event, Foul, Game, Match, Presence, Rules, Seed, Shares, Shuffle, Step, Viewer};
use wildstack_test_kit::playout::{Playout, any_move};

/// A whole round that is dealt from the host's share and seat 1's.
fn shared(number: u64) -> (Playout, Shares) {
    let mut playout = Playout::deal(number);
    let seats = vec![Presence::Here; playout.game.hands().len()];
    let commitments = (0..seats.len()).map(|seat| (seat == 1).then(|| Shares::commit(&[2; 16]))).collect();
    let mut shares = Shares::new([number as u8; 16], playout.rules, &seats, commitments);
    assert!(!shares.add(1, [3; 16]) && shares.add(1, [2; 16]));
    let (game, deal) = Game::new(playout.rules, seats.len(), shares.seed()).unwrap();
    (playout.game, playout.steps) = (game, vec![deal]);
    playout = playout.finish();
    playout.steps = playout.steps.into_iter().map(|step| shares.attach_to(step)).collect();
    (playout, shares)
}

fn audit(playout: &Playout) -> Result<Shuffle, Foul> {
    Match::new(playout.rules, playout.game.hands().len()).audit(&playout.steps)
}

fn edit(playout: &mut Playout, mut change: impl FnMut(&mut Event)) {
    for step in &mut playout.steps {
        let mut events = step.events().to_vec();
        events.iter_mut().for_each(&mut change);
        *step = Step::new(step.tick(), events);
    }
}

#[test]
fn every_honest_round_passes_with_its_shares_or_without() {
    for number in 0..400 {
        let (playout, shares) = shared(number);
        assert_eq!(audit(&playout), Ok(Shuffle::Shared(shares)), "seed {number}");
        assert_eq!(audit(&Playout::deal(number).finish()), Ok(Shuffle::Uncommitted), "seed {number}");
    }
}

#[test]
fn an_abandoned_round_passes_whether_or_not_a_seat_left() {
    for leaving in [None, Some(1)] {
        let mut playout = Playout::deal(1);
        playout.steps.push(playout.game.abandon(leaving, playout.now).unwrap());
        assert_eq!(audit(&playout), Ok(Shuffle::Uncommitted), "{leaving:?}");
    }
}

#[test]
fn a_swapped_card_a_changed_share_and_a_wrong_score_are_each_found() {
    for number in 0..40 {
        let with = |change: &mut dyn FnMut(&mut Event)| {
            let (mut playout, _) = shared(number);
            edit(&mut playout, change);
            audit(&playout).unwrap_err()
        };
        let other = |card: Card| {
            Card::new(if card.front().is_wild() { "red-1" } else { "wild" }.parse().unwrap(), card.back())
        };
        assert_eq!(
            with(&mut |it| if let Event::Dealt { seat: 0, cards } = it {
                cards[1] = other(cards[1])
            }),
            Foul::Deal
        );
        assert_eq!(
            with(&mut |it| if let Event::Revealed { host, .. } = it {
                host[0] ^= 1
            }),
            Foul::HostsShare
        );
        assert_eq!(
            with(&mut |it| if let Event::Revealed { seats, .. } = it {
                seats[1] = Some([9; 16])
            }),
            Foul::SeatsShare(1)
        );
        assert_eq!(
            with(&mut |it| if let Event::Revealed { seats, .. } = it {
                seats[1] = None
            }),
            Foul::Deal
        );
        assert_eq!(
            with(&mut |it| if let Event::Revealed { .. } = it {
                *it = Event::Hinted
            }),
            Foul::Unrevealed
        );

        let mut playout = Playout::deal(number).finish();
        edit(&mut playout, |it| {
            if let Event::Won { points, .. } = it {
                *points += 1
            }
        });
        assert_eq!(audit(&playout), Err(Foul::Move(playout.steps.len())));
    }
}

#[test]
fn the_hashes_are_pinned() {
    let hex = |bytes: &[u8]| bytes.iter().map(|byte| format!("{byte:02x}")).collect::<String>();
    let mut rules = Rules::default();
    rules.set("jump_in", "true").unwrap();
    let mut shares =
        Shares::new([1; 16], rules, &[Presence::Here; 2], vec![None, Some(Shares::commit(&[2; 16]))]);
    shares.add(1, [2; 16]);
    assert_eq!(hex(&Shares::commit(&[2; 16])), "ab6f573c9e14fb3fdbbe09e8f9076f95");
    assert_eq!(hex(&shares.commitment()), "3ad096baa89ff26e40f0fb84fe0463e8");
    assert_eq!(
        hex(&shares.seed().to_bytes()),
        "95bd3e7a88d0e123bbc236277bcb3c3c0a00bb346d83b5ef3a1d6ba66ea780d1"
    );
}

#[test]
fn a_round_goes_on_from_any_step_under_another_seed_and_the_same_without_a_log() {
    for number in 0..150 {
        let mut playout = Playout::deal(number);
        (0..number).for_each(|_| _ = playout.step());
        let resumed = Game::resume(playout.rules, Seed::from_number(999), &playout.steps).unwrap();
        assert_eq!(resumed.view(Viewer::All), playout.game.view(Viewer::All), "seed {number}");

        let mut unlogged = playout.game.clone();
        for _ in 0..50 {
            let (seat, action) = any_move(&playout.game, &mut playout.dice);
            let logged = playout.game.apply(seat, action, playout.now).map(drop);
            assert_eq!(unlogged.apply_unlogged(seat, action, playout.now), logged);
        }
        assert_eq!(unlogged.view(Viewer::All), playout.game.view(Viewer::All));
        assert!(unlogged.draw_pile().eq(playout.game.draw_pile()));
    }
}

#[test]
fn a_round_resumed_under_another_seed_has_an_evenly_shuffled_pile() {
    let rules = Rules::default();
    let (game, deal) = Game::new(rules, 4, Seed::from_number(1)).unwrap();
    let dealt: Vec<_> = game.hands().flatten().copied().collect();
    let (steps, mut duplicates) = ([deal], [0.0; 79]);
    for number in 2..2002 {
        let resumed = Game::resume(rules, Seed::from_number(number), &steps).unwrap();
        for (count, card) in duplicates.iter_mut().zip(resumed.draw_pile()) {
            *count += f64::from(u8::from(dealt.contains(&card)));
        }
    }
    // Each ten places of the pile have their share of the dealt cards' duplicates, give or take about 1%.
    let mean = |counts: &[f64]| counts.iter().sum::<f64>() / counts.len() as f64;
    let shares: Vec<_> = duplicates.chunks(10).map(|it| mean(it) / mean(&duplicates)).collect();
    assert!(shares.iter().all(|share| (share - 1.0).abs() < 0.04), "{shares:.3?}");
}
