//! The system calls that reach outside a process in ways that Landlock does not see.

use std::{collections::BTreeMap, env::consts::ARCH, mem::offset_of, process};

use nix::libc::{self, *};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpArgLen,
    SeccompCmpOp::{self, Eq, MaskedEq, Ne},
    SeccompCondition, SeccompFilter, SeccompRule, sock_filter,
};

#[rustfmt::skip]
const REFUSED: &[c_long] = &[
    // The network.
    SYS_socket, SYS_connect, SYS_bind,
    // Other processes, and what is shared with them.
    SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_tkill, SYS_rt_sigqueueinfo,
    SYS_rt_tgsigqueueinfo, SYS_setpriority, SYS_ioprio_set, SYS_sched_setaffinity,
    SYS_sched_setscheduler, SYS_sched_setparam, SYS_sched_setattr, SYS_perf_event_open, SYS_bpf,
    SYS_shmget, SYS_shmat, SYS_shmctl, SYS_msgget, SYS_msgsnd, SYS_msgrcv, SYS_msgctl, SYS_semget,
    SYS_semop, SYS_semtimedop, SYS_semctl, SYS_mq_open, SYS_mq_unlink, SYS_keyctl, SYS_add_key,
    SYS_request_key, SYS_inotify_add_watch, SYS_fanotify_init, SYS_syslog,
    // Leaving the process group, through which a run is measured and ended.
    SYS_setsid, SYS_setpgid, SYS_unshare, SYS_setns,
    // Before Linux 6.2, Landlock lets any file be cut short.
    SYS_truncate,
];

/// A linker needs these, and no source can make it aim them at another file.
#[rustfmt::skip]
const ONLY_FOR_COMPILERS: &[c_long] = &[
    // Landlock guards a file's contents, but not its mode, owner, times or attributes.
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_setxattr, SYS_lsetxattr,
    SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr, SYS_fremovexattr,
    // Room in memory or on disk that the limits do not count.
    SYS_memfd_create, SYS_fallocate,
];
#[cfg(target_arch = "x86_64")]
const OLD_FORMS: &[c_long] =
    &[SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_FORMS: &[c_long] = &[];

/// Calls from this number on came with Linux 5.1 or later. Among them are io_uring and new forms of
/// the calls above. Libraries do without them when told that they do not exist.
const FIRST_NEW_CALL: u32 = 424;

/// These make a file signal another process. The `libc` crate lacks them.
const F_SETOWN_EX: c_int = 15;
const FIOSETOWN: c_int = 0x8901;
const SIOCSPGRP: c_int = 0x8902;
/// With this mask, `SOCK_RAW` equals `SOCK_DGRAM`, as it does for a local socket.
const DATAGRAM_MASK: u64 = 0xe;

pub fn filter(is_compiler: bool) -> Result<BpfProgram, BackendError> {
    let mut refused = BTreeMap::<i64, Vec<SeccompRule>>::new();
    let mut refuse_if = |call: c_long, conditions: &[(u8, SeccompCmpOp, c_int)]| {
        let conditions = conditions.iter().map(|(argument, test, value)| {
            let value = u64::from(value.cast_unsigned());
            SeccompCondition::new(*argument, SeccompCmpArgLen::Dword, test.clone(), value)
        });
        let rule = SeccompRule::new(conditions.collect::<Result<_, _>>()?)?;
        refused.entry(call as _).or_default().push(rule);
        Ok::<(), BackendError>(())
    };
    // It may signal itself, as `abort` does, and its own group.
    let own = process::id().cast_signed();
    refuse_if(SYS_kill, &[(0, Ne, own), (0, Ne, -own), (0, Ne, 0)])?;
    refuse_if(SYS_tgkill, &[(0, Ne, own)])?;
    refuse_if(SYS_prlimit64, &[(0, Ne, 0), (0, Ne, own)])?;
    for request in [F_SETOWN, F_SETOWN_EX] {
        refuse_if(SYS_fcntl, &[(1, Eq, request)])?;
    }
    for request in [FIOSETOWN, SIOCSPGRP, libc::FS_IOC_SETFLAGS as c_int] {
        refuse_if(SYS_ioctl, &[(1, Eq, request)])?;
    }
    // Runtimes use a connected pair as a pipe. A pair for datagrams can send to any address.
    refuse_if(SYS_socketpair, &[(1, MaskedEq(DATAGRAM_MASK), SOCK_DGRAM)])?;
    // Opening for reading with O_TRUNC is another way to cut a file short.
    let truncating = MaskedEq((O_ACCMODE | O_TRUNC) as u64);
    refuse_if(SYS_openat, &[(2, truncating.clone(), O_TRUNC)])?;
    #[cfg(target_arch = "x86_64")]
    refuse_if(SYS_open, &[(1, truncating, O_TRUNC)])?;

    let refusal = SeccompAction::Errno(EPERM as u32);
    let filter = SeccompFilter::new(refused, SeccompAction::Allow, refusal, ARCH.try_into()?)?;
    let for_programs = ONLY_FOR_COMPILERS.iter().chain(OLD_FORMS).filter(|_| !is_compiler);
    let whole_calls: Vec<c_long> = REFUSED.iter().chain(for_programs).copied().collect();
    Ok([refuse_whole(&whole_calls), BpfProgram::try_from(filter)?].concat())
}

/// Refuses these calls and the new ones. `seccompiler` has no test for a range, and spends five
/// instructions on a call, which the kernel would compile for every run.
fn refuse_whole(calls: &[c_long]) -> BpfProgram {
    let instruction = |code: u32, k, jt, jf| sock_filter { code: code as u16, jt, jf, k };
    let refuse = |error: c_int| instruction(BPF_RET, SECCOMP_RET_ERRNO | error as u32, 0, 0);
    let load = |offset: usize| instruction(BPF_LD | BPF_W | BPF_ABS, offset as u32, 0, 0);
    let mut program = vec![
        // The kernel works out a filter's answer to every call in advance, which takes longer than a
        // short run gains from it. It skips that for a filter that begins by reading an argument.
        load(offset_of!(seccomp_data, args)),
        load(offset_of!(seccomp_data, nr)),
        instruction(BPF_JMP | BPF_JGE, FIRST_NEW_CALL, 0, 1),
        refuse(ENOSYS),
    ];
    // A match jumps to the refusal after the list, and the last miss jumps over the refusal.
    for (left, &call) in (0..calls.len() as u8).rev().zip(calls) {
        program.push(instruction(BPF_JMP | BPF_JEQ, call as u32, left, u8::from(left == 0)));
    }
    program.push(refuse(EPERM));
    program
}
