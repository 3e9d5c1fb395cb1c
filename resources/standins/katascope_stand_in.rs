//! Asks Katascope for the answers of the kata's function.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::{env, fs, process, thread, time};

static ASKED: AtomicUsize = AtomicUsize::new(0);

/// None where the learner's own function is to answer.
pub fn ask(input: &str) -> Option<Vec<String>> {
    let number = ASKED.fetch_add(1, Ordering::Relaxed);
    let path = format!("{}/{}-{}", env::var("KATASCOPE_ASK").ok()?, process::id(), number);
    let who = thread::current().name().unwrap_or("").to_string();
    fs::write(&path, format!("{}\n{}", who, input)).unwrap();
    fs::rename(&path, format!("{}.ask", path)).unwrap();
    let reply = loop {
        match fs::read_to_string(format!("{}.reply", path)) {
            Ok(text) => break text,
            Err(_) => thread::sleep(time::Duration::from_micros(500)),
        }
    };
    let mut lines = reply.lines().map(String::from);
    match lines.next()?.as_str() {
        "own" => None,
        "crash" => panic!("This wrong solution crashes here."),
        _ => Some(lines.collect()),
    }
}
