//! Standard output and standard error. Colour is dropped unless a terminal is reading.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::Status;

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const UNSURE: Style = AnsiColor::Yellow.on_default();
pub const STRONG: Style = Style::new().bold();

pub fn out(text: &str) {
    let mut stdout = anstream::stdout();
    reader_listens(stdout.write_all(text.as_bytes()).and_then(|()| stdout.flush()));
}

pub fn err(text: &str) {
    // There is nowhere left to report a failure to write this.
    let _ = anstream::stderr().write_all(text.as_bytes());
}

/// False when the reader has gone, as `head` does. Any other failure, such as a full disk, ends the process.
pub fn reader_listens(written: io::Result<()>) -> bool {
    match written {
        Ok(()) => true,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => false,
        Err(error) => {
            err(&format!("error: cannot write the output: {error}\n"));
            std::process::exit(Status::BadInput as i32)
        }
    }
}

/// A user's text, made unable to command the terminal.
pub fn plain(text: &str) -> String {
    text.replace(|character: char| character.is_control() && !matches!(character, '\n' | '\t'), "\u{fffd}")
}

pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
