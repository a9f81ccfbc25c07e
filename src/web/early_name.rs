//! The name that the page's `early-name.js` has asked for while the program was downloading.

use wildstack_protocol::within_name_limit;
use wildstack_transport::end_early_call;
use wildstack_ui::state::Prefs;

use crate::app::Launch;
use crate::platform::dom::ask_the_page;

/// Goes on from what the page has begun. A name that was left empty means the usual one.
pub async fn follow(launch: Launch, prefs: &mut Prefs) -> Launch {
    let launch = match launch {
        Launch::AskName(address) => {
            match ask_the_page("takeEarlyName").await.and_then(|name| name.as_string()) {
                Some(name) => {
                    if !name.trim().is_empty() {
                        within_name_limit(&name).clone_into(&mut prefs.name);
                    }
                    Launch::Join { address, name: Some(prefs.name.clone()), wait: false }
                }
                None => Launch::AskName(address),
            }
        }
        Launch::Join { .. } => launch,
        _ => {
            end_early_call();
            launch
        }
    };
    if matches!(launch, Launch::Join { .. }) {
        ask_the_page("finishEarlyCall").await;
    }
    launch
}
