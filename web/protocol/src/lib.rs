//! The messages between the page and its worker.
//!
//! Invariant: both ends come from one build, so the encoding needs no version.

use faultline_report::{Job, Query, Reply, Report, SourceFile};
use serde::{Deserialize, Serialize, de::DeserializeOwned};

/// The page numbers its requests, and each response carries the number of the request that it answers.
pub type Numbered<Message> = (u32, Message);

/// The contents of a file under `library/`: snapshots by name.
pub type Snapshots<'a> = Vec<(&'a str, &'a [u8])>;

#[derive(Serialize, Deserialize)]
pub enum Request {
    /// Abandons the job before.
    Begin(Box<Job>),
    /// Files under `library/`.
    Supply(Vec<Vec<u8>>),
    Query(Query),
    /// An `Inquiry`. It and its answer are encoded apart, so that the first download has no code for them.
    Inquire(Vec<u8>),
    /// A file that the user opened.
    Read {
        name: String,
        bytes: Vec<u8>,
    },
    /// The source of the declarations with these names.
    Locks {
        files: Vec<SourceFile>,
        names: Vec<String>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct OpenedFile {
    pub name: String,
    pub text: String,
    /// As against a list of tests.
    pub is_module: bool,
    pub imports: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub enum Response {
    /// The job waits for the snapshots with these names.
    Need(Vec<String>),
    Report(Box<Report>),
    Reply(Option<Reply>),
    /// A `Panel`.
    Panel(Vec<u8>),
    Read(OpenedFile),
    /// Each declaration's name and source.
    Locks(Vec<(String, String)>),
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("plain data can be encoded")
}

pub fn decode<Message: DeserializeOwned>(bytes: &[u8]) -> Result<Message, String> {
    postcard::from_bytes(bytes).map_err(|error| error.to_string())
}

pub fn decode_snapshots(file: &[u8]) -> Result<Snapshots<'_>, String> {
    postcard::from_bytes(file).map_err(|_| "A library file is damaged.".to_owned())
}
