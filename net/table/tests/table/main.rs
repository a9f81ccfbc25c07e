//! Whole tables on virtual time, one subject a file.

mod admission;
mod decoders;
mod evenings;
mod fair_deals;
mod hidden_cards;
mod newer_peers;
mod presence;
mod rejoining;
mod results;
mod script;
mod spectators;
mod stale_saves;
mod untrusted;
mod voice;
