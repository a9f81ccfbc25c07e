//! Where the program starts in a browser.

mod address;
mod early_name;

use std::process::ExitCode;

use wildstack_platform::{Device, Storage};
use wildstack_session::Store;
use wildstack_table::TableSettings;
use wildstack_ui::tr;

use crate::app::{Launch, Startup, load_prefs, speak, wanted_language};
use crate::platform::{self, Network, dom, history, run_local, show_failure, tabs};

pub fn main() -> ExitCode {
    if platform::work_as_review_worker() {
        return ExitCode::SUCCESS;
    }
    std::panic::set_hook(Box::new(|panic| {
        if platform::recover_from_gpu_crash() {
            web_sys::console::error_1(&panic.to_string().into());
        } else {
            show_failure(&anyhow::Error::msg(tr!("page-bug", cause = panic.to_string())))
        }
    }));
    platform::watch_for_gpu_exceptions();
    run_local(async {
        let (store, mut settings) = (Store::new(Storage::Device(Device::open())), TableSettings::default());
        tabs::take_roll().await;
        let (mut prefs, prefs_faults) = load_prefs(&store).await;
        let asked = address::read_language();
        let language = asked.clone().unwrap_or_default();
        // The page has fetched it beside the program, so the first frame has it too.
        let wanted = wanted_language(language, &prefs);
        if wanted.must_be_fetched()
            && let Some(words) = platform::fetch_language(wanted).await
        {
            speak(wanted, Some(&words));
        }
        let launch =
            match address::read_settings(&mut settings).and(address::read_quality(&mut prefs)).and(asked) {
                Ok(_) => address::launch(&store, &prefs).await,
                Err(fault) => Err(fault),
            };
        prefs.name = dom::parameter("name").unwrap_or(prefs.name);
        let launch = early_name::follow(launch.unwrap_or_else(Launch::Problem), &mut prefs).await;
        let startup = Startup {
            store,
            prefs,
            prefs_faults,
            language,
            settings,
            network: Network,
            moment: history::moment(),
        };
        if let Err(error) = crate::window::run(startup, launch, (0, 0)) {
            show_failure(&error);
        }
    });
    ExitCode::SUCCESS
}
