//! Confinement on Linux: Landlock for files, and a filter of system calls for the rest.

use std::{error::Error, ffi::OsString, process::Command};

use landlock::{
    ABI, Access, AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr, RulesetCreatedAttr,
    RulesetStatus, make_bitflags, path_beneath_rules,
};
use nix::sys::{prctl, signal::Signal};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities};

use super::{Rights, system_calls};

/// The newest that this was written for. An older kernel enforces the part that it knows.
const LANDLOCK: ABI = ABI::V5;

pub fn is_available() -> bool {
    let strict = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    let has_landlock = strict.handle_access(AccessFs::from_all(ABI::V1)).and_then(Ruleset::create);
    has_landlock.is_ok() && system_calls::filter(false).is_ok()
}

/// Confines this process, and gives the program that it should become.
pub fn enter(rights: &Rights, words: &[OsString]) -> Result<Command, Box<dyn Error>> {
    prctl::set_pdeathsig(Signal::SIGKILL)?;
    // In a container the user is often root.
    let none = CapabilitySet::empty();
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;

    let read = AccessFs::from_read(LANDLOCK);
    // No links, pipes or devices: the command reads this folder afterwards, with the user's rights.
    let write = make_bitflags!(AccessFs::{
        WriteFile | Truncate | MakeReg | MakeDir | RemoveFile | RemoveDir | Refer
    });
    let status = Ruleset::default()
        .handle_access(AccessFs::from_all(LANDLOCK))?
        .create()?
        .add_rules(path_beneath_rules(&rights.readable, read))?
        .add_rules(path_beneath_rules(["/proc/self", "/dev/urandom", "/dev/random"], read))?
        .add_rules(path_beneath_rules([&rights.work, &"/dev/null".into()], read | write))?
        .restrict_self()?;
    if status.ruleset == RulesetStatus::NotEnforced {
        return Err("the kernel has no Landlock".into());
    }
    seccompiler::apply_filter(&system_calls::filter(rights.is_compiler)?)?;

    let mut program = Command::new(words.first().ok_or("no program was given")?);
    program.args(&words[1..]);
    Ok(program)
}
