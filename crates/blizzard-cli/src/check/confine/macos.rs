//! Confinement on macOS, with the system's `sandbox-exec`.

use std::{error::Error, ffi::OsString, path::Path, process::Command};

use super::Rights;

const SANDBOX_EXEC: &str = "/usr/bin/sandbox-exec";

/// Later rules win. The paths come as parameters, so that none needs quoting.
const PROFILE: &str = r#"(version 1)
(deny default)
(allow process-fork process-exec file-map-executable sysctl-read file-read-metadata)
(deny sysctl-read (sysctl-name-prefix "kern.proc"))
(allow signal process-info* (target same-sandbox))
(allow mach-lookup (global-name "com.apple.system.opendirectoryd.libinfo"))
(allow file-read* (literal "/" "/dev/random" "/dev/urandom"))
(allow file-read* file-write-data (literal "/dev/null" "/dev/fd/0" "/dev/fd/1" "/dev/fd/2"))
(allow file-read* file-write* (subpath (param "WORK")))
(deny file-link)
(deny file-write-create (vnode-type SYMLINK FIFO))
"#;

/// False inside another sandbox, since they do not nest.
#[cfg(target_os = "macos")]
pub fn is_available() -> bool {
    let trial = ["-p", "(version 1)(allow default)", "/usr/bin/true"];
    Command::new(SANDBOX_EXEC).args(trial).output().is_ok_and(|it| it.status.success())
}

/// Gives the program that this process should become.
pub fn enter(rights: &Rights, words: &[OsString]) -> Result<Command, Box<dyn Error>> {
    let mut command = Command::new(SANDBOX_EXEC);
    // The sandbox sees real paths, and the temporary folder lies behind a link.
    let mut define = |name: &str, path: &Path| {
        let mut parameter = OsString::from(format!("{name}="));
        parameter.push(path.canonicalize()?);
        command.arg("-D").arg(parameter);
        std::io::Result::Ok(())
    };
    define("WORK", &rights.work)?;
    let mut profile = PROFILE.to_owned();
    for (index, path) in rights.readable.iter().enumerate() {
        define(&format!("READ{index}"), path)?;
        profile += &format!("(allow file-read* (subpath (param \"READ{index}\")))\n");
    }
    command.arg("-p").arg(profile).args(words);
    Ok(command)
}

#[test]
fn paths_reach_the_sandbox_resolved_and_outside_its_profile() {
    let folder = tempfile::TempDir::new().unwrap();
    let real = folder.path().canonicalize().unwrap().join("a \"b\")");
    let link = folder.path().join("link");
    std::fs::create_dir(&real).unwrap();
    std::os::unix::fs::symlink(&real, &link).unwrap();
    let rights = Rights {
        work: link.clone(),
        readable: vec![link],
        is_compiler: false,
        time_limit: Default::default(),
        most_file_bytes: 0,
    };
    let command = enter(&rights, &["./main".into()]).unwrap();
    let words: Vec<_> = command.get_args().map(|it| it.to_str().unwrap()).collect();
    let defined = ["WORK", "READ0"].map(|name| format!("{name}={}", real.display()));
    let profile = format!("{PROFILE}(allow file-read* (subpath (param \"READ0\")))\n");
    assert_eq!(words, ["-D", &defined[0], "-D", &defined[1], "-p", &profile, "./main"]);
}
