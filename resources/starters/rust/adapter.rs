//! Connects the kata's function to Katascope's score. Your own prints stay out of the answers.

use std::io::Write;
use std::panic;

#[cfg(unix)]
fn take_standard_output() -> impl Write {
    use std::os::unix::io::FromRawFd;
    extern "C" {
        fn dup(from: i32) -> i32;
        fn dup2(from: i32, to: i32) -> i32;
    }
    // The new descriptor has no other owner.
    unsafe {
        let answers = std::fs::File::from_raw_fd(dup(1));
        dup2(2, 1);
        answers
    }
}

#[cfg(not(unix))]
fn take_standard_output() -> impl Write {
    std::io::stdout()
}

static LAST_PANIC: std::sync::Mutex<String> = std::sync::Mutex::new(String::new());

fn serve(answer: fn(&str) -> String, input: &str) -> String {
    match panic::catch_unwind(|| answer(input)) {
        Ok(text) => format!("#katascope answer\n{}\n#katascope end", text),
        Err(_) => format!("#katascope crash\n{}\n#katascope end", LAST_PANIC.lock().unwrap()),
    }
}

pub fn run(answer: fn(&str) -> String) {
    let mut answers = take_standard_output();
    let mut say = |text: String| answers.write_all((text + "\n").as_bytes()).unwrap();
    let serves = std::env::args().len() > 1;
    if serves {
        panic::set_hook(Box::new(|news| {
            *LAST_PANIC.lock().unwrap() = news.to_string().replace('\n', " ");
        }));
        say("#katascope ready".to_string());
    }
    for input in std::io::stdin().lines().map(Result::unwrap) {
        say(if serves { serve(answer, &input) } else { answer(&input) });
    }
}
