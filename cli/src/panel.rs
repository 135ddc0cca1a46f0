//! Any view's panel as text, and following its links.

use std::io::{self, BufRead, IsTerminal};

use anstyle::Style;
use faultline_engine::Engine;
use faultline_report::{Inquiry, Panel, Part, Region, Row};

use crate::terminal::{self, GOOD, UNSURE, plain};

const FOCUS: Style = UNSURE.bold();
/// The most lines of marked source that are quoted.
const MOST_QUOTED: usize = 6;

/// `source` is the text of the first file. Links are numbered in the order of [`links`].
pub fn text(panel: &Panel, source: &str) -> String {
    let mut links = 0;
    let rows: String = panel.rows.iter().map(|row| row_text(row, &mut links)).collect();
    rows + &panel.marked.map_or(String::new(), |region| quotation(source, region))
}

fn row_text(row: &Row, links: &mut usize) -> String {
    let indent = "  ".repeat(row.depth as usize);
    let mut text = String::new();
    for part in &row.parts {
        text += &match part {
            Part::Words(text) | Part::Code(text) => plain(text),
            Part::Focus(code) => format!("{FOCUS}«{}»{FOCUS:#}", plain(code)),
            Part::Link(label, _) => {
                *links += 1;
                format!("{}{GOOD}[{links} {}]{GOOD:#}", if text.is_empty() { "" } else { " " }, plain(label))
            }
        };
    }
    let line = row.region.map_or(String::new(), |region| format!("  -- line {}", region.line));
    format!("{indent}{}{line}\n", text.replace('\n', &format!("\n{indent}")))
}

fn quotation(source: &str, region: Region) -> String {
    let lines = source.lines().zip(1..).filter(|(_, number)| (region.line..=region.end_line).contains(number));
    let quote = |(line, number): (&str, u32)| {
        let offset = |column: u32| line.char_indices().nth(column as usize - 1).map_or(line.len(), |(at, _)| at);
        let start = if number == region.line { offset(region.column) } else { line.len() - line.trim_start().len() };
        let end = if number == region.end_line { offset(region.end_column).max(start) } else { line.len() };
        let [before, marked, after] = [&line[..start], &line[start..end], &line[end..]].map(plain);
        format!("{number:>4} | {before}{FOCUS}«{marked}»{FOCUS:#}{after}\n")
    };
    "\n".to_string() + &lines.take(MOST_QUOTED).map(quote).collect::<String>()
}

fn links(panel: &Panel) -> impl Iterator<Item = (&str, &Inquiry)> {
    panel.rows.iter().flat_map(|row| &row.parts).filter_map(|part| match part {
        Part::Link(label, inquiry) => Some((label.as_str(), inquiry)),
        _ => None,
    })
}

/// The link with this number, or else the first whose label starts so.
pub fn choose<'a>(panel: &'a Panel, choice: &str) -> Option<(&'a str, &'a Inquiry)> {
    match choice.parse::<usize>() {
        Ok(number) => links(panel).nth(number.checked_sub(1)?),
        Err(_) => links(panel).find(|(label, _)| label.to_lowercase().starts_with(&choice.to_lowercase())),
    }
}

/// On a terminal, follows the user's links from a panel that has been printed. Gives the last panel.
pub fn browse(engine: &mut Engine, mut panel: Panel, source: &str) -> Panel {
    while let Some(next) = (io::stdin().is_terminal() && io::stdout().is_terminal()).then(|| ask(&panel)).flatten() {
        panel = engine.inquire(&next);
        terminal::out(&format!("\n{}", text(&panel, source)));
    }
    panel
}

/// Reads choices until one names a link. Nothing when the user leaves, or there is no link to choose.
fn ask(panel: &Panel) -> Option<Inquiry> {
    links(panel).next()?;
    loop {
        terminal::out("\nA link's number or first letters, or q to leave: ");
        let line = io::stdin().lock().lines().next()?.ok()?;
        match (line.trim(), choose(panel, line.trim())) {
            ("q", _) => return None,
            ("", _) | (_, None) => {}
            (_, Some((_, inquiry))) => return Some(inquiry.clone()),
        }
    }
}
