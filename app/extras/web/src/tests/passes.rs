//! The links to the host's page and the projector, and the passes that they give.

use super::*;

impl TestServer {
    fn open_page(&self, page: &str) -> String {
        self.pass(page, &self.link(page)).unwrap()
    }

    fn is_host(&self, bearer: &str) -> bool {
        self.json("POST /host/api", bearer, json!({"type": "state"})).is_ok()
    }

    fn sees_names(&self, bearer: &str) -> bool {
        self.request("GET /screen/state", bearer, &Value::Null).1.contains("Ann Lee")
    }
}

#[test]
fn a_link_works_once_for_five_minutes_and_is_no_key() {
    with_lobby(|server| {
        for page in ["host", "screen"] {
            let (link, late) = (server.link(page), server.link(page));
            assert!(!server.is_host(&link));
            server.clock.pass(299);
            assert!(server.pass(page, &link).is_ok());
            assert!(server.pass(page, &link).is_err());
            server.clock.pass(2);
            assert!(server.pass(page, &late).is_err());
        }
        let (forged, screens) = (format!("f{}", server.link("host")), server.link("screen"));
        assert!(
            [server.key(), forged, screens.clone()]
                .iter()
                .all(|link| server.pass("host", link).is_err())
        );
        assert!(server.pass("screen", &screens.to_lowercase().replace('-', " ")).is_ok());
    });
}

#[test]
fn the_projector_needs_a_pass_for_a_class_and_that_gives_no_hosts_rights() {
    with_lobby(|server| {
        server.order(json!({"type": "add_players", "names": ["Ann Lee"]}));
        let (host, screen) = (server.open_page("host"), server.open_page("screen"));
        let bearers = ["", &screen, &host, &server.key()];
        assert_eq!(bearers.map(|bearer| server.sees_names(bearer)), [false, true, true, true]);
        assert_eq!(bearers.map(|bearer| server.is_host(bearer)), [false, false, true, true]);
    });
}

#[test]
fn both_pages_outlive_a_restart_and_the_end_of_the_lesson_but_no_long_gap() {
    let (folder, clock) = (tempfile::tempdir().unwrap(), TestClock::default());
    let (link, host, screen) = with_lobby_in(folder.path(), &clock, |server| {
        server.order(json!({"type": "add_players", "names": ["Ann Lee"]}));
        let link = server.link("host");
        let passes =
            (link.clone(), server.pass("host", &link).unwrap(), server.open_page("screen"));
        server.order(json!({"type": "end_lesson"}));
        passes
    });
    for (minutes, still_open) in [(1, true), (29, true), (30, false)] {
        clock.pass(60 * minutes);
        with_lobby_in(folder.path(), &clock, |server| {
            assert_eq!(
                [server.is_host(&host), server.sees_names(&screen)],
                [still_open; 2],
                "{minutes}"
            );
            assert!(server.pass("host", &link).is_err());
        });
    }
}

#[test]
fn a_pass_ends_with_its_tab_with_a_long_sleep_and_with_the_key() {
    with_lobby(|server| {
        let (closed, reloaded) = (server.open_page("host"), server.open_page("host"));
        for pass in [&closed, &reloaded] {
            server.json("POST /host/api", pass, json!({"type": "leave_page"})).unwrap();
        }
        assert!(server.is_host(&reloaded));
        server.clock.pass(15);
        assert_eq!([server.is_host(&closed), server.is_host(&reloaded)], [false, true]);

        let answer = server.json("POST /host/api", &reloaded, json!({"type": "new_key"})).unwrap();
        let renewed = text(&answer["pass"]);
        assert!(answer["key"].is_null() && server.is_host(&renewed) && !server.is_host(&reloaded));
        server.clock.pass(30 * 60);
        assert!(!server.is_host(&renewed));
    });
}
