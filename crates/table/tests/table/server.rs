use std::io::{Read, Write};
use std::net::TcpStream;

use carcassonne_table::Server;

use super::*;

/// A server of this test's own, by its address.
struct Site(String);

impl Site {
    fn start(session: Session) -> Self {
        let server = Server::bind(0).unwrap();
        let address = server.url().replace("http://", "").replace('/', "");
        std::thread::spawn(|| server.run(session));
        Self(address)
    }

    /// The status and the whole response.
    fn send(&self, line: &str, headers: &str, body: &str) -> (u16, String) {
        let mut stream = TcpStream::connect(&self.0).unwrap();
        let request = format!("{line} HTTP/1.1\r\nConnection: close\r\n{headers}\r\n{body}");
        // A server that refuses may hang up before it has read everything.
        stream.write_all(request.as_bytes()).ok();
        let mut response = String::new();
        stream.read_to_string(&mut response).ok();
        (response[9..12].parse().unwrap(), response)
    }

    fn get(&self, path: &str) -> (u16, String) {
        self.send(&format!("GET {path}"), &format!("Host: {}\r\n", self.0), "")
    }

    fn post(&self, headers: &str, body: &str) -> (u16, String) {
        let usual = format!("Host: {}\r\nContent-Type: application/json\r\n", self.0);
        self.send("POST /api", &(usual + headers), body)
    }

    fn ask(&self, origin: &str, request: &Value) -> u16 {
        let body = request.to_string();
        self.post(&format!("Origin: {origin}\r\nContent-Length: {}\r\n", body.len()), &body).0
    }
}

#[test]
fn the_page_is_served_with_a_policy_that_allows_no_other_site() {
    let site = Site::start(Session::new());
    let (status, page) = site.get("/");
    assert!(status == 200 && page.contains("content-security-policy: default-src 'none'"));
    assert!(site.get("/table.js").1.contains("function mount("));
    assert_eq!([site.get("/../Cargo.toml").0, site.get("/saved-game").0], [404, 404]);
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let site = Site::start(Session::new());
    let status = |host: &str| site.send("GET /", host, "").0;
    assert_eq!(status(&format!("Host: {}\r\n", site.0.replace("127.0.0.1", "localhost"))), 200);
    for host in ["Host: other.example\r\n", "Host: 127.0.0.1:1\r\n", ""] {
        assert_eq!(status(host), 403, "{host}");
    }
    assert_eq!(site.ask(&format!("http://{}", site.0), &op("view")), 200);
    for origin in ["http://other.example", "null", &format!("http://{}.other.example", site.0)] {
        assert_eq!(site.ask(origin, &op("view")), 403, "{origin}");
    }
    let form = format!("Host: {}\r\nContent-Type: text/plain\r\n", site.0);
    assert_eq!(site.send("POST /api", &form, "").0, 415);
}

#[test]
fn a_body_past_the_limit_is_refused_whether_or_not_it_says_its_length() {
    let site = Site::start(Session::new());
    assert_eq!(site.post("Content-Length: 999999999\r\n", "").0, 413);
    let chunks = format!("100000\r\n{}\r\n", " ".repeat(1 << 20)).repeat(22);
    assert_eq!(site.post("Transfer-Encoding: chunked\r\n", &chunks).0, 413);
    assert_eq!(site.get("/").0, 200);
}

#[test]
fn the_second_half_of_a_double_click_is_a_conflict() {
    let session = table_with("U V");
    let click = json!({ "op": "play", "action": "1,0 90", "revision": session.revision() });
    let site = Site::start(session);
    let origin = format!("http://{}", site.0);
    assert_eq!([site.ask(&origin, &click), site.ask(&origin, &click)], [200, 409]);
}

#[test]
fn the_downloaded_game_keeps_its_deck() {
    let game = random_game(rules(), 4);
    let (_, response) = Site::start(table(game.clone())).get("/saved-game");
    let (head, body) = response.split_once("\r\n\r\n").unwrap();
    assert!(head.contains("attachment; filename=\"carcassonne-Ann-Bob-turn-4.json\""));
    assert_eq!(body.parse::<carcassonne_record::Record>().unwrap().game, game);
}
