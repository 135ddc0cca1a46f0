//! What the command line can say.

use std::ffi::OsString;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Arg, Args, Parser, Subcommand, ValueEnum};
use faultline_report::{Filter, Layout, Level, Method, View};

const AFTER_HELP: &str = "HaskellFL's form works too:
  faultline CODE PASS FAIL [tarantula|ochiai]
  faultline CODE PASS FAIL run NAME

Exit status: 0 done; 1 a test failed, the program crashed or there is no complete fix; 2 the input is at fault.";

/// Finds logic errors in Haskell programs
#[derive(Parser)]
#[command(name = "faultline", version, after_help = AFTER_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

#[derive(Args, Clone, Copy)]
pub struct Options {
    /// Print one JSON object instead of text
    #[arg(long, global = true)]
    pub json: bool,
    /// Run a module even if it has type or scope errors
    #[arg(long, global = true)]
    pub untyped: bool,
    /// Multiply the cap on a test's work by ten, this many times
    #[arg(long, global = true, value_name = "N", default_value_t = 0)]
    pub patience: u8,
}

#[derive(Subcommand)]
pub enum Command {
    /// Report the errors and warnings of a module, or check an .exercise file
    Check {
        /// A Haskell file, or an exercise
        module: PathBuf,
    },
    /// Run `main`, or print one expression
    Run(Run),
    /// Give each test's verdict
    Test(Tests),
    /// Rank the lines that may cause the failing tests
    Locate(Locate),
    /// Propose changes that make the failing tests pass
    Fix(Fix),
    /// Ask about calls until one equation is left; with --reference, that answers instead
    Debug(Debug),
    /// Show what happened in a test's run
    Why(Why),
    /// Suggest inputs that reach untested code, or tell the first suspects apart
    Suggest(Tests),
    /// Compare the methods on faults that are labelled, or seeded into correct programs
    Evaluate(Evaluate),
    /// Mark a folder of submissions to an exercise
    Grade(Grade),
    /// Answer the job on standard input; `grade` runs each submission so
    #[command(hide = true)]
    AnalyseJob { timeout: u64 },
    #[command(external_subcommand)]
    HaskellFl(Vec<OsString>),
}

#[derive(Args)]
pub struct Run {
    /// A Haskell file
    pub module: PathBuf,
    /// Print this expression instead of running `main`
    #[arg(short, long, value_name = "EXPR", allow_hyphen_values = true)]
    pub expression: Option<String>,
    /// Afterwards, show how often each line was evaluated
    #[arg(long)]
    pub coverage: bool,
    /// The combinators to compile to
    #[arg(long, value_enum, default_value_t)]
    pub basis: Basis,
}

#[derive(Clone, Copy, Default, PartialEq, ValueEnum)]
pub enum Basis {
    /// Combinators that route many arguments at once
    #[default]
    Wide,
    /// Only S, K and I, which is far slower
    Ski,
}

#[derive(Args)]
pub struct Tests {
    /// The Haskell file under test
    pub module: PathBuf,
    /// A file with one test a line, or a Haskell test module [default: the tests inside MODULE]
    pub tests: Option<PathBuf>,
    /// Expressions whose values are right, one a line
    #[arg(long, value_name = "FILE")]
    pub pass: Option<PathBuf>,
    /// Expressions whose values are wrong, one a line
    #[arg(long, value_name = "FILE")]
    pub fail: Option<PathBuf>,
    /// A solution to compare MODULE with on generated inputs; differences become failing tests
    #[arg(long, value_name = "MODULE")]
    pub reference: Option<PathBuf>,
}

#[derive(Args)]
pub struct Locate {
    #[command(flatten)]
    pub tests: Tests,
    /// How to score suspects, such as ochiai or tarantula [default: all the evidence, combined]
    #[arg(long, value_name = "NAME", value_parser = method)]
    pub method: Option<Method>,
    /// What to rank: line, expression or function
    #[arg(long, default_value = "line", value_parser = level)]
    pub level: Level,
    /// Suspect only the expressions that these rules keep, such as 'LEAF && rTFailFreq > 2'
    #[arg(long, value_name = "RULES")]
    pub filter: Option<Filter>,
    /// Print the spectrum instead of the ranking, in the layout csv or tasty
    #[arg(long, value_name = "LAYOUT", value_parser = layout)]
    pub export: Option<Layout>,
}

#[derive(Args)]
pub struct Fix {
    #[command(flatten)]
    pub tests: Tests,
    /// Replace MODULE with the best fix, if that is complete
    #[arg(long)]
    pub write: bool,
    /// The most places that one fault may span
    #[arg(long, value_name = "N", default_value_t = 2, value_parser = clap::value_parser!(u8).range(1..=4))]
    pub sites: u8,
    /// Also draw the graph of more-correct programs
    #[arg(long)]
    pub graph: bool,
}

#[derive(Args)]
pub struct Debug {
    #[command(flatten)]
    pub tests: Tests,
    /// The test to start from, counting from 1 [default: the simplest that fails]
    #[arg(long, value_name = "N")]
    pub test: Option<usize>,
}

#[derive(Args)]
pub struct Why {
    /// values, calls, questions or steps
    #[arg(value_parser = view)]
    pub view: View,
    #[command(flatten)]
    pub tests: Tests,
    /// The test, counting from 1 [default: the first that fails]
    #[arg(long, value_name = "N")]
    pub test: Option<usize>,
    /// Ask about this expression instead of a test
    #[arg(short, long, value_name = "EXPR", allow_hyphen_values = true, conflicts_with = "test")]
    pub expression: Option<String>,
    /// The place in MODULE that the view is about
    #[arg(long, value_name = "LINE:COLUMN", value_parser = place)]
    pub at: Option<(u32, u32)>,
    /// Follow these links first, each by its number or its first letters
    #[arg(long, value_name = "LINKS", value_delimiter = ',')]
    pub press: Vec<String>,
}

#[derive(Args)]
#[command(mut_args(widen_module))]
pub struct Evaluate {
    #[command(flatten)]
    pub tests: Tests,
    /// The methods to compare with the random baseline
    #[arg(long, value_name = "NAMES", value_parser = method, value_delimiter = ',', default_value = "combined,ochiai,tarantula")]
    pub methods: Vec<Method>,
    /// Give every method only the expressions that these rules keep
    #[arg(long, value_name = "RULES")]
    pub filter: Option<Filter>,
    /// In a folder of cases, seed faults into each Fixed.hs instead of using the labelled ones
    #[arg(long)]
    pub seeded: bool,
    /// How many faults of each kind to draw
    #[arg(long, value_name = "N", default_value_t = 20, value_parser = RangedU64ValueParser::<usize>::new().range(1..))]
    pub sample: usize,
    /// Decides which faults are drawn
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// How many lines the simulated programmer reads before giving up
    #[arg(long, value_name = "N", default_value_t = 3)]
    pub lines: usize,
    /// Also look for the best filter rules, alone and in pairs and triples
    #[arg(long)]
    pub search_filters: bool,
    /// Write the cumulative EXAM plot to this .svg file
    #[arg(long, value_name = "FILE")]
    pub plot: Option<PathBuf>,
}

#[derive(Args)]
pub struct Grade {
    /// The author's copy of the exercise
    pub exercise: PathBuf,
    /// A folder that holds a Haskell file or a folder for each student
    pub submissions: PathBuf,
    /// Where to write marks.csv, marks.json and report.html
    #[arg(long, value_name = "FOLDER", default_value = "grades")]
    pub out: PathBuf,
    /// Replace those files if they exist
    #[arg(long)]
    pub force: bool,
    /// How many submissions to run at once [default: one for each core]
    #[arg(long, value_name = "N")]
    pub jobs: Option<usize>,
    /// Send a submission to manual review after this long
    #[arg(long, value_name = "SECONDS", default_value_t = 60, value_parser = clap::value_parser!(u64).range(1..))]
    pub timeout: u64,
}

pub fn method(name: &str) -> Result<Method, String> {
    Method::named(name).ok_or_else(|| {
        let names: Vec<_> = Method::ALL.iter().map(|method| method.name().to_lowercase()).collect();
        format!("the methods are {}", names.join(", "))
    })
}

fn level(name: &str) -> Result<Level, &'static str> {
    Level::ALL.iter().copied().find(|level| level.name() == name).ok_or("the levels are line, expression and function")
}

fn layout(name: &str) -> Result<Layout, &'static str> {
    match name {
        "csv" => Ok(Layout::Csv),
        "tasty" => Ok(Layout::Tasty),
        _ => Err("the layouts are csv and tasty"),
    }
}

fn view(name: &str) -> Result<View, String> {
    let found = crate::why::VIEWS.iter().find(|(known, _)| *known == name);
    found.map(|(_, view)| *view).ok_or_else(|| format!("the views are {}", crate::why::VIEWS.map(|it| it.0).join(", ")))
}

fn place(text: &str) -> Result<(u32, u32), &'static str> {
    let number = |text: &str| text.parse().ok().filter(|number| *number > 0);
    let place = text.split_once(':').and_then(|(line, column)| number(line).zip(number(column)));
    place.ok_or("a place is a line and a column, such as 12:7")
}

fn widen_module(argument: Arg) -> Arg {
    match argument.get_id().as_str() {
        "module" => {
            argument.value_name("PATH").help("A correct module or an exercise, or a folder of cases or exercises")
        }
        _ => argument,
    }
}
