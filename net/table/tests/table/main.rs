//! Whole tables on virtual time, one subject a file.

mod admission;
mod chat;
mod decoders;
mod evenings;
mod fair_deals;
mod groups;
mod hidden_cards;
mod latecomers;
mod looks;
mod more_rules;
mod newer_peers;
mod pace;
mod partners;
mod presence;
mod readiness;
mod rejoining;
mod results;
mod script;
mod spectators;
mod stale_saves;
mod standings;
mod table_manners;
mod tallies;
mod untrusted;
mod voice;
mod ways_to_play;
