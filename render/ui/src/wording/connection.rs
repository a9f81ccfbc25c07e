use wildstack_net::{TableState, in_plain_words};

/// An error and its causes, as one line for a player.
pub fn explain(error: &anyhow::Error) -> String {
    let words = |cause: &(dyn std::error::Error + 'static)| {
        cause.downcast_ref().map_or_else(|| cause.to_string(), in_plain_words)
    };
    error.chain().map(words).collect::<Vec<_>>().join(": ")
}

/// The connection details under their headings, as the game shows them and `doctor` prints them.
pub fn connection_report(state: &TableState) -> [(&'static str, Vec<String>); 4] {
    let (details, mut times) = (&state.details, Vec::new());
    if let Some(measured) = &state.round_trips {
        let players = measured.players_ms.iter().enumerate();
        times.extend(
            players.filter_map(|(index, ms)| Some(format!("{}: {} ms", state.player(index)?.name, (*ms)?))),
        );
        if !state.seated && details.pairs.len() == 1 {
            times.push(format!("This program: {} ms", measured.own.as_millis()));
        }
    }
    [
        ("In use", details.pairs.iter().map(|(name, pair)| format!("{name}: {pair}")).collect()),
        ("Round trips to the host", times),
        ("Candidates gathered", details.gathered.iter().map(ToString::to_string).collect()),
        ("ICE log", details.log.clone()),
    ]
}

pub fn connection_text(state: &TableState) -> String {
    let sections = connection_report(state).into_iter().filter(|(_, lines)| !lines.is_empty());
    sections.map(|(heading, lines)| format!("{heading}\n  {}\n", lines.join("\n  "))).collect()
}
