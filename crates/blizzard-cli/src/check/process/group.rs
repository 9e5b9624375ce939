//! A process with all its children, which end when the run does.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{RwLock, RwLockReadGuard},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

use crate::check::confine::Rights;

/// How long the command has been suspended with Ctrl-Z. It is locked for as long as that lasts.
pub static SUSPENDED: RwLock<Duration> = RwLock::new(Duration::ZERO);

fn suspended() -> RwLockReadGuard<'static, Duration> {
    SUSPENDED.read().expect("nothing panics while it is locked")
}

/// The first process of a group. Dropping it ends the whole group.
pub trait Leader {
    fn id(&self) -> u32;
    /// Waits at most this long for it to end.
    fn wait(&mut self, most: Duration) -> io::Result<Option<ExitStatus>>;
}

pub struct Group {
    pub leader: Box<dyn Leader>,
    start: Instant,
    suspended_before: Duration,
}

impl Group {
    /// It is confined if `rights` are given.
    pub fn spawn(command: Command, rights: Option<Rights>) -> io::Result<Group> {
        // Held until the group is supervised, so that Ctrl-Z cannot miss it.
        let suspended = suspended();
        let leader: Box<dyn Leader> = match rights {
            #[cfg(unix)]
            Some(rights) => Box::new(super::launcher::Launch::start(command, rights)?),
            _ => Box::new(Unconfined::start(command)?),
        };
        Ok(Group { leader, start: Instant::now(), suspended_before: *suspended })
    }

    /// Without the time for which it was suspended.
    pub fn elapsed(&self) -> Duration {
        let suspended = suspended();
        self.start.elapsed().saturating_sub(*suspended - self.suspended_before)
    }
}

struct Unconfined {
    #[cfg(unix)]
    _supervised: super::supervision::Supervised,
    child: Box<dyn ChildWrapper>,
}

impl Unconfined {
    fn start(command: Command) -> io::Result<Unconfined> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let child = command.spawn()?;
        Ok(Unconfined {
            #[cfg(unix)]
            _supervised: super::supervision::Supervised::new(child.id()),
            child,
        })
    }
}

impl Leader for Unconfined {
    fn id(&self) -> u32 {
        self.child.id()
    }

    /// On Linux it wakes as soon as the process has ended, since most runs take only a millisecond.
    fn wait(&mut self, most: Duration) -> io::Result<Option<ExitStatus>> {
        #[cfg(target_os = "linux")]
        {
            use rustix::{event::*, process::*};
            let id = Pid::from_raw(self.id().cast_signed());
            if let Some(process) = id.and_then(|id| pidfd_open(id, PidfdFlags::empty()).ok()) {
                let waiting = &mut [PollFd::new(&process, PollFlags::IN)];
                // A signal only cuts the wait short.
                let _ = poll(waiting, most.try_into().ok().as_ref());
                return self.child.try_wait();
            }
        }
        thread::sleep(most / 4);
        self.child.try_wait()
    }
}

impl Drop for Unconfined {
    fn drop(&mut self) {
        // Both fail harmlessly when the group is already gone.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
    }
}
