//! The rules, case by case and as properties. More cases run through `referee`, in the workspace's `tests/`.

mod audits;
mod bots;
mod calls;
mod chances;
mod coach;
mod dealing;
mod evenings;
mod expert;
mod hints;
mod house_rules;
mod legality;
mod matches;
mod mercy;
mod modern;
mod moves;
mod options;
mod properties;
mod round;
mod seeds;
mod shortcuts;
mod tactics;
mod teams;
mod views;
