//! Machines with networks of their own, as namespaces.

use std::process::Command;

use super::{Program, admin_command, wait_until};

/// A network namespace, which lasts as long as this does.
pub struct Machine(Program);

impl Machine {
    /// Gives `None`, and says that the test is skipped, where namespaces can't be made.
    pub fn new() -> Option<Self> {
        if !Command::new("unshare").args(["--net", "true"]).output().is_ok_and(|it| it.status.success()) {
            assert!(std::env::var_os("WILDSTACK_SKIP_NOTHING").is_none(), "no network namespace can be made");
            // The test harness hides what `eprintln!` prints.
            let notice =
                format!("skipped {:?}: it needs network namespaces\n", std::thread::current().name());
            std::io::Write::write_all(&mut std::io::stderr(), notice.as_bytes()).unwrap();
            return None;
        }
        let script = "ip link set lo up && echo ready && exec cat";
        let holder = Program::start(Command::new("unshare").args(["--net", "sh", "-c", script]));
        holder.line(0);
        Some(Self(holder))
    }

    /// The words that run a program on this machine.
    pub fn prefix(&self) -> String {
        format!("nsenter --net --target {}", self.0.id())
    }

    pub fn start(&self, command: &Command) -> Program {
        let prefix = self.prefix();
        let mut inside = Command::new("env");
        inside.args(prefix.split(' ')).arg(command.get_program()).args(command.get_args());
        command.get_current_dir().map(|folder| inside.current_dir(folder));
        for (name, value) in command.get_envs() {
            match value {
                Some(value) => inside.env(name, value),
                None => inside.env_remove(name),
            };
        }
        Program::start(&mut inside)
    }

    #[track_caller]
    pub fn shell(&self, script: &str) {
        assert_eq!(self.start(admin_command("sh").args(["-ec", script])).exit_code(), 0, "{script}");
    }

    /// Joins two machines by a cable called `name`, with these addresses in one /24.
    pub fn connect(&self, name: &str, address: &str, other: &Self, other_address: &str) {
        self.shell(&format!("ip link add {name} type veth peer name {name} netns {}", other.0.id()));
        for (machine, address) in [(self, address), (other, other_address)] {
            machine.shell(&format!("ip address add {address}/24 dev {name}; ip link set {name} up"));
        }
        [self, other].into_iter().for_each(|machine| machine.wait_for_cable(name, "UP"));
    }

    /// The kernel takes up to a second to tell programs that a cable is `UP` or `DOWN`.
    pub fn wait_for_cable(&self, name: &str, state: &str) {
        let check = format!("ip link show {name} | grep -Eq 'state (LOWERLAYER)?{state}'");
        wait_until(state, || self.start(admin_command("sh").args(["-c", &check])).exit_code() == 0);
    }

    /// Gives this machine a router with a port-randomising NAT, which reaches `internet` over the
    /// /24 that starts with `subnet`. Gives the router.
    pub fn put_behind_nat(&self, internet: &Self, subnet: &str) -> Option<Self> {
        let (router, uplink) = (Self::new()?, format!("wan{}", self.0.id()));
        router.connect("lan", "192.168.1.1", self, "192.168.1.9");
        router.connect(&uplink, &format!("{subnet}.2"), internet, &format!("{subnet}.1"));
        self.route_through("192.168.1.1");
        router.route_through(&format!("{subnet}.1"));
        for machine in [&router, internet] {
            machine.shell("echo 1 > /proc/sys/net/ipv4/ip_forward");
        }
        router.shell(&format!(
            "nft 'add table ip home
             add chain ip home out {{ type nat hook postrouting priority 100; }}
             add rule ip home out oifname {uplink} masquerade fully-random
             add chain ip home loss {{ type filter hook forward priority 0; }}'"
        ));
        Some(router)
    }

    /// A machine that drops every UDP packet, and the internet that it reaches at `SUBNET.1`.
    pub fn behind_a_firewall(subnet: &str) -> Option<(Self, Self)> {
        let (inside, internet) = (Self::new()?, Self::new()?);
        inside.connect("wan", &format!("{subnet}.2"), &internet, &format!("{subnet}.1"));
        inside.route_through(&format!("{subnet}.1"));
        inside.shell(
            "nft 'add table inet school
             add chain inet school in { type filter hook input priority 0; }
             add chain inet school out { type filter hook output priority 0; }
             add rule inet school in meta l4proto udp drop
             add rule inet school out meta l4proto udp drop'",
        );
        Some((inside, internet))
    }

    /// Has a router drop this share of what it forwards, either way.
    pub fn lose(&self, percent: u32) {
        self.shell(&format!(
            "nft 'flush chain ip home loss; add rule ip home loss numgen random mod 100 <= {} drop'",
            percent - 1
        ));
    }

    pub fn route_through(&self, gateway: &str) {
        self.shell(&format!("ip route add default via {gateway}"));
    }
}
