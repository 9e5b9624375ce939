//! A process with all its children, which end when the run does.

use std::{
    io,
    process::{Command, ExitStatus},
    sync::{RwLock, RwLockReadGuard},
    thread,
    time::{Duration, Instant},
};

use process_wrap::std::{ChildWrapper, CommandWrap};

/// How long the command has been suspended with Ctrl-Z. It is locked for as long as that lasts.
pub static SUSPENDED: RwLock<Duration> = RwLock::new(Duration::ZERO);

fn suspended() -> RwLockReadGuard<'static, Duration> {
    SUSPENDED.read().expect("nothing panics while it is locked")
}

pub struct Group {
    child: Box<dyn ChildWrapper>,
    start: Instant,
    suspended_before: Duration,
}

impl Group {
    pub fn spawn(command: Command) -> io::Result<Group> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);

        // Held until the group is on the list, so that Ctrl-Z cannot miss it.
        let suspended = suspended();
        let child = command.spawn()?;
        #[cfg(unix)]
        super::supervision::add_group(child.id());
        Ok(Group { child, start: Instant::now(), suspended_before: *suspended })
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    pub fn try_wait(&mut self) -> io::Result<Option<ExitStatus>> {
        self.child.try_wait()
    }

    /// Waits for this long. On Linux it wakes as soon as the process has ended, since most runs take
    /// only a millisecond or two.
    pub fn pause(&self, most: Duration) {
        #[cfg(target_os = "linux")]
        {
            use rustix::{event::*, process::*};
            let id = Pid::from_raw(self.id().cast_signed());
            if let Some(process) = id.and_then(|id| pidfd_open(id, PidfdFlags::empty()).ok()) {
                let waiting = &mut [PollFd::new(&process, PollFlags::IN)];
                // A signal only cuts the pause short.
                let _ = poll(waiting, most.try_into().ok().as_ref());
                return;
            }
        }
        thread::sleep((self.elapsed() / 20).clamp(Duration::from_micros(200), most));
    }

    /// Without the time for which it was suspended.
    pub fn elapsed(&self) -> Duration {
        let suspended = suspended();
        self.start.elapsed().saturating_sub(*suspended - self.suspended_before)
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        // Both fail harmlessly when the group is already gone.
        let _ = self.child.start_kill();
        let _ = self.child.wait();
        #[cfg(unix)]
        super::supervision::remove_group(self.id());
    }
}
