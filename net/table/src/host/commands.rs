//! What the host makes of each of its own commands.

use wildstack_net_types::Secrets;
use wildstack_protocol::limits::SPEED_PERCENT;
use wildstack_protocol::{Denial, Halt, HostCommand, PlayerId};

use super::table::Table;
use super::{admission, chat, group, hand_over, outside_bots, people};

pub(super) fn obey(table: &mut Table, command: HostCommand, secrets: &mut Secrets) {
    let (is_playing, now) = (table.runner.is_playing(), table.clock.play());
    match command {
        HostCommand::AddBot(level) if !is_playing => {
            table.members.add_bot(level, table.info.settings.capacity, table.election.term().number)
        }
        HostCommand::ToLobby if !is_playing => table.return_to_lobby(),
        HostCommand::Start if table.halt().is_none() => table.start(),
        HostCommand::MoveUp(player) if !is_playing && table.runner.game().is_none() => {
            table.members.move_up(player)
        }
        HostCommand::Restart if table.is_solo() && table.runner.shuffle_deadline().is_none() => {
            table.restart()
        }
        HostCommand::SetHeld(is_held) if table.is_solo() => {
            table.is_held = is_held;
            // The roster stops and starts a turn's countdown.
            table.rosters.repeat();
        }
        HostCommand::AddBot(_)
        | HostCommand::ToLobby
        | HostCommand::Start
        | HostCommand::MoveUp(_)
        | HostCommand::Restart
        | HostCommand::SetHeld(_) => {}
        HostCommand::SetSpeed(percent) => {
            let percent = percent.clamp(*SPEED_PERCENT.start(), *SPEED_PERCENT.end());
            table.runner.change_pace(table.info.settings.pace() * 100 / percent.into(), now);
        }
        HostCommand::ForBot(bot, command) => outside_bots::obey(table, bot, command),
        HostCommand::Remove(player) => remove(table, player),
        HostCommand::Cover(player) => {
            let is_awaited = table.halt() == Some(Halt::AwaitingGuests);
            table.members.change(player, |player| player.cover(is_awaited));
        }
        HostCommand::SetAutoUno(player, on) => table.members.change(player, |player| player.set_auto_uno(on)),
        HostCommand::ReplaceInvite => {
            let code = table.info.code.another(secrets);
            table.info.former_code = Some(std::mem::replace(&mut table.info.code, code))
        }
        HostCommand::NameGroup(name) => group::name(table, &name, secrets),
        HostCommand::MergeWithNamesake(player) => {
            table.info.group.iter_mut().for_each(|group| group.merge_with_namesake(player))
        }
        HostCommand::AnswerJoinRequest(link, is_welcome) => {
            admission::answer_request(table, link, is_welcome)
        }
        HostCommand::HandOver { to, bot_stays } => hand_over::offer(table, to, bot_stays),
        HostCommand::SetPaused(paused) => table.info.paused = paused,
        HostCommand::SetAsksApproval(asks) => table.info.settings.asks_approval = asks,
        HostCommand::SetRules(rules) => table.info.settings.rules = rules,
        HostCommand::SetChat(is_on) => chat::switch(table, is_on),
        HostCommand::SetRule(option, value) => _ = table.info.settings.rules.set(&option, &value),
        HostCommand::People(command) => people::obey(table, command, secrets),
        HostCommand::SetLocked(locked) => table.info.settings.locked = locked,
        HostCommand::SetTurnTimer(secs) => {
            table.info.settings.turn_timer_secs = secs;
            table.runner.restart_turn(now);
        }
        // Either way, every countdown starts afresh.
        HostCommand::SetRelaxed(relaxed) => {
            table.info.settings.relaxed = relaxed;
            table.members.iter_mut().for_each(|player| player.restart_grace(now));
            table.runner.restart_turn(now);
        }
        HostCommand::SetSpectating(delay) => admission::set_spectating(table, delay),
        HostCommand::Close => table.close(),
    }
}

fn remove(table: &mut Table, player: PlayerId) {
    let Some(link) = table.members.get(player).filter(|it| !it.is_host()).map(|it| it.link()) else { return };
    table.members.revoke(player);
    link.into_iter().for_each(|link| table.deny(link, Denial::Removed));
    table.drop_player(player);
}
