//! `review`: each choice of a replay, judged on what its player could know.

use std::path::Path;
use std::process::ExitCode;

use anyhow::{Result, bail};
use serde_json::{Value, json};
use wildstack_game::coach::{Choice, Review, Weighed, accuracy};
use wildstack_game::{Action, Seat};
use wildstack_replay::Replay;

use super::export::{exit_code, open};
use super::json::action_json;
use super::output::{note, print};

/// One seat's review of the round with this index.
struct Reviewed {
    round: usize,
    seat: Seat,
    review: Review,
}

pub fn review(file: &Path, wanted: Option<Seat>, as_json: bool) -> Result<ExitCode> {
    let opened = open(file)?;
    let replay = &opened.replay;
    let (seats, rounds) = (seats_to_review(replay, wanted)?, replay.rounds().len());
    let mut all = Vec::new();
    for round in 0..rounds {
        let (reviews, names) = (review_round(replay, round, &seats), opened.reviewed_names(round));
        if reviews.is_empty() {
            note(format_args!("round {} holds no hand to review, and is left out", round + 1));
        } else if !as_json {
            print(format_args!("Round {}", round + 1))?;
        }
        let mut choices: Vec<_> =
            reviews.iter().flat_map(|it| it.review.choices.iter().map(|choice| (it.seat, choice))).collect();
        choices.sort_by_key(|(_, choice)| choice.position);
        for (seat, choice) in choices {
            match as_json {
                true => print(choice_json(round, seat, choice))?,
                false => print(choice_line(seat, choice, &names))?,
            }
        }
        all.extend(reviews);
    }
    for seat in seats {
        // A seat can change hands, and its summary is its last player's.
        let mut own: Vec<_> = all.iter().filter(|it| it.seat == seat).collect();
        let names = opened.reviewed_names(own.last().map_or(0, |it| it.round));
        own.retain(|it| opened.reviewed_names(it.round)[seat] == names[seat]);
        match as_json {
            true => print(summary_json(seat, &own))?,
            false => print(summary_lines(seat, &own, &names).join("\n"))?,
        }
    }
    Ok(exit_code(file, opened.damage))
}

fn seats_to_review(replay: &Replay, wanted: Option<Seat>) -> Result<Vec<Seat>> {
    let seats = replay.header().names.len();
    let is_held = |&seat: &Seat| (0..replay.rounds().len()).any(|round| replay.can_review(round, seat));
    let held: Vec<_> = (0..seats).filter(is_held).collect();
    if let Some((rule, _)) = replay.header().unknown_rules().next() {
        bail!("this game has the rule {rule:?}, which needs a newer version of Wildstack");
    }
    match wanted {
        Some(seat) if seat >= seats => {
            bail!("there is no seat {seat}: this game has seats 0 to {}", seats - 1)
        }
        _ if held.is_empty() => bail!("this replay holds no player's cards, so it has no choice to review"),
        Some(seat) if !held.contains(&seat) => {
            bail!(
                "this replay doesn't hold the cards of seat {seat}; leave out --as to get all that it holds"
            )
        }
        Some(seat) => Ok(vec![seat]),
        None => Ok(held),
    }
}

fn review_round(replay: &Replay, round: usize, seats: &[Seat]) -> Vec<Reviewed> {
    let review = |seat| Some(Reviewed { round, seat, review: replay.reviewer(round, seat)?.finish() });
    std::thread::scope(|scope| {
        let threads: Vec<_> = seats.iter().map(|&seat| scope.spawn(move || review(seat))).collect();
        threads.into_iter().filter_map(|thread| thread.join().expect("a review doesn't panic")).collect()
    })
}

/// The figures have four decimals, which a wider float would not show.
fn tidy(share: f32) -> f64 {
    (f64::from(share) * 1e4).round() / 1e4
}

fn choice_json(round: usize, seat: Seat, choice: &Choice) -> Value {
    let (played, weighed) = (
        &choice.played,
        |it: &Weighed| json!({ "move": action_json(it.action), "chance": tidy(it.chance), "margin": tidy(it.margin) }),
    );
    json!({
        "seat": seat, "ms": choice.time.as_millis() as u64,
        "played": action_json(played.action), "best": action_json(choice.best().action),
        "loss": tidy(played.loss), "margin": tidy(played.loss_margin), "mistake": played.is_mistake(),
        "round": round + 1, "moves": Vec::from_iter(choice.moves.iter().map(weighed)),
    })
}

fn choices_of<'a>(reviews: &[&'a Reviewed]) -> Vec<&'a Choice> {
    reviews.iter().flat_map(|it| &it.review.choices).collect()
}

fn mistakes(choices: &[&Choice]) -> usize {
    choices.iter().filter(|choice| choice.played.is_mistake()).count()
}

fn summary_json(seat: Seat, reviews: &[&Reviewed]) -> Value {
    let of_round = |Reviewed { round, review, .. }: &&Reviewed| {
        let (luck, moments) = (review.luck(), review.moments());
        json!({
            "round": round + 1, "accuracy": tidy(review.accuracy()), "won": review.won,
            "skill": luck.map(|it| tidy(it.skill)), "luck": luck.map(|it| tidy(it.luck)),
            "luck_share": luck.map(|it| tidy(it.share())),
            "moments": Vec::from_iter(moments.iter().map(|it| it.time.as_millis() as u64)),
        })
    };
    let choices = choices_of(reviews);
    json!({ "summary": {
        "seat": seat, "accuracy": tidy(accuracy(choices.iter().copied())), "choices": choices.len(),
        "mistakes": mistakes(&choices), "rounds": Vec::from_iter(reviews.iter().map(of_round)),
    } })
}

fn words(action: Action, names: &[String]) -> String {
    match action {
        Action::Play(play) => {
            let faces: Vec<_> =
                [play.face()].into_iter().chain(play.also()).map(|it| it.to_string()).collect();
            let color = play.color().map(|color| format!(" as {color}"));
            let swap =
                play.swap().and_then(|seat| names.get(seat)).map(|name| format!(" swapping with {name}"));
            [Some(faces.join(" and ")), color, swap].into_iter().flatten().collect()
        }
        Action::Color(color) => color.to_string(),
        other => action_json(other)["do"].as_str().unwrap_or_default().to_owned(),
    }
}

fn verdict(choice: &Choice, names: &[String]) -> String {
    let with_chance = |it: &Weighed| {
        format!("{} ({:.0}% ± {:.0})", words(it.action, names), 100.0 * it.chance, (100.0 * it.margin).ceil())
    };
    let (played, best) = (with_chance(&choice.played), with_chance(choice.best()));
    let gap = format!("{:.2}, margin {:.2}", 100.0 * choice.played.loss, 100.0 * choice.played.loss_margin);
    match choice.played.is_mistake() {
        true => format!("{played} is a MISTAKE: {best} is better by {gap}"),
        false if choice.played.loss > 0.0 => format!("{played} is close: {best} leads by {gap}"),
        false => format!("{played} is best"),
    }
}

fn clock(choice: &Choice) -> String {
    let secs = choice.time.as_millis().div_ceil(1000);
    format!("{:>2}:{:02}", secs / 60, secs % 60)
}

fn choice_line(seat: Seat, choice: &Choice, names: &[String]) -> String {
    format!("  {}  {}: {}", clock(choice), names[seat], verdict(choice, names))
}

fn summary_lines(seat: Seat, reviews: &[&Reviewed], names: &[String]) -> Vec<String> {
    let choices = choices_of(reviews);
    let (accuracy, mistakes) = (100.0 * accuracy(choices.iter().copied()), mistakes(&choices));
    let (name, count) = (&names[seat], choices.len());
    let mut lines = vec![format!(
        "\n{name} (seat {seat}): accuracy {accuracy:.0}%; choices {count}; mistakes {mistakes}"
    )];
    for Reviewed { round, review, .. } in reviews {
        let result = review.luck().map_or("had no winner".to_owned(), |it| {
            let [share, skill, luck] =
                [it.share(), it.skill, it.luck].map(|share| (100.0 * share).round() as i32);
            let result = if review.won == Some(true) { "won" } else { "lost" };
            format!("was {result}, {share}% by luck: own choices {skill:+}, the rest {luck:+}")
        });
        lines.push(format!("  Round {} {result}", round + 1));
        lines.extend(review.moments().iter().map(|it| format!("    {}  {}", clock(it), verdict(it, names))));
    }
    lines
}
