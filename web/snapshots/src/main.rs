//! Writes the library's snapshots into a folder, for the page to fetch.
//!
//! Invariant: those that every job needs are together in `first.bin`, and each of the others is in `NAME.bin`.

use std::path::PathBuf;
use std::{env, fs, io};

use faultline_protocol::{Snapshots, encode};

fn main() -> io::Result<()> {
    let folder = PathBuf::from(env::args_os().nth(1).ok_or_else(|| io::Error::other("name the folder to write"))?);
    fs::create_dir_all(&folder)?;
    for entry in fs::read_dir(&folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "bin") {
            fs::remove_file(path)?;
        }
    }

    let (first, others): (Snapshots, Snapshots) =
        faultline_library::all().partition(|(name, _)| faultline_library::FIRST.contains(name));
    fs::write(folder.join("first.bin"), encode(&first))?;
    for snapshot in others {
        fs::write(folder.join(format!("{}.bin", snapshot.0)), encode(&vec![snapshot]))?;
    }
    Ok(())
}
