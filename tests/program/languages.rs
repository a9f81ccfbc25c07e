//! A page in another language than English.

use wildstack_test_kit::program::{
    Backend, Browser, Home, copy_site_to, free_port, take_the_gpu, wait_until,
};
use wildstack_ui::tr;
use wildstack_ui::wording::{Language, set_language};

#[test]
fn a_language_is_fetched_when_it_is_wanted_and_stays_chosen_offline() {
    let Some(language) = Language::ALL.iter().find(|language| language.is_right_to_left) else {
        return eprintln!("skipped: no language reads from the right");
    };
    set_language(language, None);
    let _gpu = take_the_gpu();
    let (home, browser) = (Home::new(), Browser::new(Backend::WebGl2));
    copy_site_to(&home.path("site"));
    let server = home.start(&format!("serve --listen 127.0.0.1:{} --web site", free_port()));
    let site = format!("{}?backend=none", server.line(0));
    let is_marked = || browser.call("count", format!("html[lang='{}'][dir='rtl']", language.tag)) == 1;
    let kept = || browser.call("keptOffline", ()).to_string();

    browser.open(&format!("{site}&lang=klingon"));
    browser.read("There is no language \"klingon\"");
    wait_until("the offline copy", || kept().contains("webgl2_bg.wasm"));
    assert!(!kept().contains(".ftl"), "English fetches no words");
    for button in ["Back to the menu", "Language", language.name] {
        browser.press(button);
    }
    browser.read(&tr!("language-system"));
    assert!(is_marked() && !browser.address().contains("lang="));
    wait_until("the words' offline copy", || kept().contains(".ftl"));

    browser.open(&format!("{site}&lang=en-GB"));
    browser.read("Host a table");
    drop(server);
    browser.open(&site);
    assert!(is_marked() && !browser.says("Host a table"));
    browser.read(&tr!("title-host"));
}
