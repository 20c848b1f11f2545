//! `carcassonne play`. Playing itself is tested in a browser, in `python/tests/browser`.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::Stdio;

use super::{command, fails};

#[test]
fn play_prints_the_address_that_it_serves() {
    let folder = tempfile::tempdir().unwrap();
    let mut play = command(["play", "--port", "0", "--no-open", "--data-dir"]);
    play.arg(folder.path()).stdout(Stdio::piped()).stderr(Stdio::null());
    let mut child = play.spawn().unwrap();
    let mut visit = || {
        let (mut url, mut page) = (String::new(), String::new());
        BufReader::new(child.stdout.take()?).read_line(&mut url).ok()?;
        let address =
            format!("127.0.0.1:{}", url.strip_prefix("http://127.0.0.1:")?.strip_suffix("/\n")?);
        let mut stream = TcpStream::connect(&address).ok()?;
        write!(stream, "GET / HTTP/1.0\r\nHost: {address}\r\n\r\n").ok()?;
        stream.read_to_string(&mut page).ok().map(|_| page)
    };
    let page = visit();
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(page.unwrap().contains("<title>Carcassonne</title>"));
}

#[test]
fn play_names_a_port_that_is_taken_and_a_file_that_is_missing() {
    let taken = TcpListener::bind("127.0.0.1:0").unwrap();
    let port = taken.local_addr().unwrap().port().to_string();
    let message = fails(1, ["play", "--no-open", "--port", &port]);
    assert!(message.contains(&format!("cannot listen on port {port}")), "{message}");
    assert!(
        fails(1, ["play", "--no-open", "--port", &port, "absent.json"]).contains("absent.json")
    );
}
