//! `tictactoe serve`: starting, stopping, and the limits that every request meets.

use std::io::{BufRead, Read, Write};

use crate::folder::Folder;
use crate::server::{Reply, Server};

#[test]
fn it_prints_both_addresses_and_reports_its_health() {
    let folder = Folder::new();
    let mut server = Server::start_with(&folder, &["--origin", "https://example.org/games"]);
    let lines: Vec<String> = server.stdout.by_ref().lines().take(2).map(Result::unwrap).collect();
    assert_eq!(lines[0], format!("Classic game: http://{}/classic", server.address));
    assert_eq!(lines[1], "Share:        https://example.org/games/");
    let health = server.get("/healthz");
    assert_eq!((health.status, health.body.as_str()), (200, "ok\n"));
}

#[test]
fn a_taken_port_is_named_with_a_way_out() {
    let (folder, other_folder) = (Folder::new(), Folder::new());
    let server = Server::start(&folder);
    let second = other_folder.run(&format!("serve --listen {}", server.address), "");
    assert_eq!((second.code, second.stdout.as_str()), (1, ""));
    let port = server.address.port();
    assert!(second.stderr.contains(&format!("port {port} is already in use")), "{second:?}");
    assert!(second.stderr.contains("--listen 127.0.0.1:0"), "{second:?}");
}

#[test]
fn a_bad_address_is_bad_usage() {
    for args in ["serve --listen nowhere", "serve --listen 0 --origin example.org"] {
        let run = Folder::new().run(args, "");
        assert_eq!(run.code, 2);
        assert!(run.stderr.contains("such as"), "{run:?}");
    }
}

#[cfg(unix)]
#[test]
fn ctrl_c_and_sigterm_stop_it_cleanly_with_a_connection_open() {
    for signal in ["INT", "TERM"] {
        let folder = Folder::new();
        let mut server = Server::start(&folder);
        let mut idle = server.connect();
        idle.write_all(b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\n").unwrap();
        idle.read_exact(&mut [0]).unwrap();

        let kill = format!("kill -{signal} {}", server.child.id());
        assert!(std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        assert_eq!(server.child.wait().unwrap().code(), Some(0));
        let log = std::io::read_to_string(server.child.stderr.take().unwrap()).unwrap();
        assert!(log.ends_with("INFO stopped\n") && !log.contains("cut off"), "{log}");
    }
}

#[test]
fn a_head_of_32_kib_is_the_longest() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    for (length, status) in [(32 * 1024, "200"), (32 * 1024 + 1, "431")] {
        let head = |cookie: &str| {
            format!("GET /healthz HTTP/1.1\r\nHost: localhost\r\nCookie: {cookie}\r\n\r\n")
        };
        let (mut stream, mut reply) = (server.connect(), [0; 12]);
        stream.write_all(head(&"c".repeat(length - head("").len())).as_bytes()).unwrap();
        stream.read_exact(&mut reply).unwrap();
        assert_eq!(String::from_utf8_lossy(&reply), format!("HTTP/1.1 {status}"));
    }
}

#[test]
fn every_reply_forbids_inline_script_and_other_sites() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let replies = [
        (server.get("/"), 200),
        (server.get("/classic"), 200),
        (server.get("/assets/theme.css"), 200),
        (server.get("/no/such/page"), 404),
        (server.post("/healthz", ""), 405),
        (server.post("/classic", &"x".repeat(4097)), 413),
    ];
    for (reply, status) in replies {
        assert_eq!(reply.status, status);
        let policy = reply.header("content-security-policy").unwrap();
        assert!(policy.starts_with("default-src 'none'; script-src 'self';"), "{policy}");
        assert_eq!(reply.header("x-content-type-options"), Some("nosniff"));
    }
}

#[test]
fn an_unchanged_file_is_not_sent_again() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let tag = server.get("/assets/theme.css").header("etag").unwrap().to_owned();
    assert!(tag.starts_with('"') && tag.len() == 66, "{tag} is no strong tag of 256 bits");
    for known in [tag.clone(), format!(r#""older", W/{tag}"#)] {
        let ask = |path| server.request(path, &format!("If-None-Match: {known}\r\n"), "").status;
        assert_eq!((ask("GET /assets/theme.css"), ask("GET /assets/icon.svg")), (304, 200));
    }
}

#[test]
fn the_projector_is_given_only_addresses_that_others_can_reach() {
    let folder = Folder::new();
    assert_eq!(Server::start(&folder).get("/screen/addresses").body, r#"{"addresses":[]}"#);
    let server = Server::start_with(&folder, &["--origin", "https://example.org/games"]);
    let listed = server.get("/screen/addresses").body;
    assert_eq!(listed, r#"{"addresses":["https://example.org/games/"]}"#);
    assert_eq!(server.get("/screen/qr/0").body, server.get("/screen/qr.svg").body);
}

/// `web::accept` tests how the stalled ones end, with a timeout that is short enough to wait for.
#[test]
fn stalled_requests_and_junk_hold_up_nobody_else() {
    let folder = Folder::new();
    let server = Server::start(&folder);
    let [_silent, _half_a_head, _half_a_body, junk] = [
        "",
        "GET /healthz HTT",
        "POST /classic HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\nfirst",
        "\x16\x03\x01 junk\r\n\r\n",
    ]
    .map(|text| {
        let mut stream = server.connect();
        stream.write_all(text.as_bytes()).unwrap();
        stream
    });
    assert_eq!(server.get("/healthz").status, 200);
    assert_eq!(Reply::read(junk).status, 400);
    assert_eq!(server.get("/healthz").status, 200);
}
