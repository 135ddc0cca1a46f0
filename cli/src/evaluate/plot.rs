//! The cumulative EXAM plot: the share of faults found against the share of lines read.

use maud::{Markup, html};

use super::search::Search;

/// The plotting area, in pixels.
const LEFT: f64 = 70.0;
const TOP: f64 = 20.0;
const WIDTH: f64 = 480.0;
const HEIGHT: f64 = 340.0;
/// Okabe and Ito's, which stay apart under colour blindness.
const COLOURS: [&str; 7] = ["#0072b2", "#d55e00", "#009e73", "#000000", "#cc79a7", "#e69f00", "#56b4e9"];
const DASHES: [&str; 2] = ["5 4", "none"];

fn x(share: f64) -> f64 {
    (LEFT + share * WIDTH).round()
}

fn y(share: f64) -> f64 {
    (TOP + (1.0 - share) * HEIGHT).round()
}

pub fn svg(names: &[&str], searches: &[Vec<Search>]) -> String {
    let markup = html! {
        svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 720 420" role="img" font-family="sans-serif" font-size="14" {
            title { "Faults found against lines read, for each method" }
            rect width="720" height="420" fill="white" {}
            (axes())
            @for (index, name) in names.iter().enumerate() {
                // Once the colours run out, they come again with a thinner line.
                g fill="none" stroke=(COLOURS[index % COLOURS.len()]) stroke-width=(if index < COLOURS.len() { 2.5 } else { 1.0 }) {
                    @for (order, dashes) in DASHES.iter().enumerate() {
                        path d=(steps(searches.iter().map(|case| case[index].exam()[order]).collect())) stroke-dasharray=(dashes) {}
                    }
                    (key(index, name, "none"))
                }
            }
            g stroke="#666" stroke-width="2" {
                (key(names.len() + 1, "Best case", DASHES[0]))
                (key(names.len() + 2, "Worst case", DASHES[1]))
            }
        }
    };
    markup.into_string()
}

fn axes() -> Markup {
    html! {
        @for tick in (0..=100).step_by(20) {
            @let share = f64::from(tick) / 100.0;
            path d={ "M" (x(0.0)) " " (y(share)) "h" (WIDTH) "M" (x(share)) " " (y(1.0)) "v" (HEIGHT) } stroke="#ddd" {}
            text x=(x(share)) y=(y(0.0) + 20.0) text-anchor="middle" { (tick) "%" }
            text x=(x(0.0) - 8.0) y=(y(share) + 5.0) text-anchor="end" { (tick) "%" }
        }
        text x=(x(0.5)) y=(y(0.0) + 45.0) text-anchor="middle" { "Lines read (EXAM)" }
        text transform={ "translate(18 " (y(0.5)) ") rotate(-90)" } text-anchor="middle" { "Faults found" }
    }
}

fn key(place: usize, name: &str, dashes: &str) -> Markup {
    let (left, top) = (x(1.0) + 20.0, TOP + 10.0 + 22.0 * place as f64);
    html! {
        path d={ "M" (left) " " (top) "h28" } stroke-dasharray=(dashes) {}
        text x=(left + 36.0) y=(top + 5.0) fill="black" stroke="none" { (name) }
    }
}

fn steps(mut exams: Vec<f64>) -> String {
    exams.sort_by(f64::total_cmp);
    let step = |(found, exam): (usize, &f64)| format!("H{}V{}", x(*exam), y((found + 1) as f64 / exams.len() as f64));
    format!("M{} {}{}H{}", x(0.0), y(0.0), exams.iter().enumerate().map(step).collect::<String>(), x(1.0))
}
