//! Keeps a compiler or a solution away from the user's files, network, environment and processes.
//!
//! A process gives up its own rights and then becomes the program, which needs no root and no
//! container. `process/launcher.rs` makes that process.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(any(target_os = "macos", all(test, unix)))]
mod macos;
#[cfg(unix)]
mod program;
mod readable;
#[cfg(target_os = "linux")]
mod system_calls;

use std::{path::PathBuf, time::Duration};

#[cfg(target_os = "linux")]
use linux as system;
#[cfg(target_os = "macos")]
use macos as system;
#[cfg(unix)]
pub use program::Confined;
pub use readable::readable;
use serde::{Deserialize, Serialize};

#[cfg(not(any(target_os = "linux", target_os = "macos")))]
mod system {
    pub fn is_available() -> bool {
        false
    }

    #[cfg(unix)]
    pub fn enter(
        _: &super::Rights,
        _: &[std::ffi::OsString],
    ) -> Result<std::process::Command, Box<dyn std::error::Error>> {
        Err("this system has no means for it".into())
    }
}
pub use system::is_available;

#[derive(Serialize, Deserialize)]
pub struct Rights {
    /// The only folder that it can write.
    pub work: PathBuf,
    pub readable: Vec<PathBuf>,
    pub is_compiler: bool,
    pub time_limit: Duration,
    pub most_file_bytes: u64,
}
