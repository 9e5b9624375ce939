//! What a toolchain needs to read.

use std::{
    fs,
    path::{Path, PathBuf},
};

/// Of an installation, only these are read. Its folder may be the user's home, or `~/.local`.
const PARTS: [&str; 6] = ["bin", "lib", "lib64", "libexec", "include", "pyvenv.cfg"];

#[cfg(not(target_os = "macos"))]
const SYSTEM: &[&str] = &[
    "/usr/share",
    "/nix/store",
    "/gnu/store",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
];
#[cfg(target_os = "macos")]
const SYSTEM: &[&str] = &[
    "/usr/share",
    "/nix/store",
    "/System/Library",
    "/System/Volumes/Preboot/Cryptexes",
    "/Library/Apple",
    "/Library/Developer/CommandLineTools",
    "/Library/Preferences/com.apple.dt.Xcode.plist",
    "/Applications/Xcode.app",
    "/private/var/db/dyld",
    "/private/var/db/timezone",
];
/// How the names of the toolchains' settings in /etc begin.
const SETTINGS: [&str; 6] = ["ld.so", "localtime", "java", "python", "clang", "crypto-policies"];

/// The system's folders, and those of the toolchains that are installed in `prefixes`.
pub fn readable(prefixes: &[PathBuf]) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).collect();
    paths.extend(named(Path::new("/etc"), |name| SETTINGS.iter().any(|it| name.starts_with(it))));
    let system = ["/", "/usr", "/usr/local"].map(PathBuf::from);
    for prefix in system.iter().chain(prefixes) {
        paths.extend(PARTS.map(|part| prefix.join(part)));
        // A compiler's own copy of the C library, as in conda's x86_64-conda-linux-gnu.
        paths.extend(named(prefix, |name| name.ends_with("-linux-gnu")));
        if prefix.join("bin/javac").exists() && prefix.join("release").exists() {
            paths.extend(["conf", "jre", "release"].map(|part| prefix.join(part)));
        }
        // A package of Homebrew uses the libraries of the others.
        let cellar = prefix.ancestors().find(|folder| folder.ends_with("Cellar"));
        paths.extend(cellar.map(Path::to_owned));
    }
    paths.retain(|path| path.exists());
    paths.sort();
    paths.dedup();
    paths
}

fn named(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    entries.filter(move |it| is_wanted(&it.file_name().to_string_lossy())).map(|it| it.path())
}
