//! A program and all that it starts, as far as each platform lets us follow them.

use std::io;
use std::process::{Child, Command};
use std::time::Duration;

/// All the descendants of this process, together.
#[derive(Default)]
pub(super) struct Usage {
    pub processes: usize,
    pub memory: u64,
    pub computed: Duration,
    /// One of them has a processor, or is waiting for one or for a disk.
    pub is_busy: bool,
}

/// In a process group of its own, which Ctrl-C does not reach.
pub(super) fn spawn_apart(command: &mut Command) -> io::Result<Child> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    #[cfg(windows)]
    {
        const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
        std::os::windows::process::CommandExt::creation_flags(command, CREATE_NEW_PROCESS_GROUP);
    }
    command.spawn()
}

/// Sets the limits that children inherit, and has their orphans handed to this process.
#[cfg(unix)]
pub(super) fn prepare(largest_file: u64, stack: Option<u64>) -> io::Result<()> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    for (resource, most) in [(Resource::Fsize, largest_file), (Resource::Core, 0)] {
        let _ = setrlimit(resource, Rlimit { current: Some(most), maximum: Some(most) });
    }
    // Only the soft limit is set, as many a Python solution raises its own.
    if let Some(bytes) = stack {
        let maximum = getrlimit(Resource::Stack).maximum;
        let current = Some(bytes.min(maximum.unwrap_or(bytes)));
        let _ = setrlimit(Resource::Stack, Rlimit { current, maximum });
    }
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    Ok(())
}

/// Puts this process into a job object, which its descendants join. However it ends, they end with it.
#[cfg(windows)]
pub(super) fn prepare(_largest_file: u64, _stack: Option<u64>) -> io::Result<()> {
    use win32job::{ExtendedLimitInfo, Job};
    let job = Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?;
    job.assign_current_process()?;
    // Closing the job would end this process too, before its report.
    job.into_handle();
    Ok(())
}

/// On Windows, a job object refuses it more memory than this. On Linux, the supervisor sees to that.
#[cfg_attr(not(windows), allow(unused_variables))]
pub(super) fn limit_memory(child: &mut Child, bytes: u64) {
    #[cfg(windows)]
    {
        use process_control::{ChildExt, Control};
        // The job outlasts this wait of no time. It fails only if the program has ended already.
        let _ = child.controlled().memory_limit(bytes as usize).time_limit(Duration::ZERO).wait();
    }
}

/// Pauses before the next look at a process that has run for so long. Most end within milliseconds,
/// so Linux ends the pause with the process, and elsewhere the first pauses are short.
#[cfg_attr(not(target_os = "linux"), allow(unused_variables))]
pub(super) fn pause(child: &Child, lasted: Duration) {
    const LONGEST: Duration = Duration::from_millis(10);
    #[cfg(target_os = "linux")]
    if linux::wait_for_end(child, LONGEST).is_some() {
        return;
    }
    std::thread::sleep((lasted / 10).clamp(Duration::from_micros(400), LONGEST));
}

/// Kills the process group that `leader` began.
#[cfg_attr(not(unix), allow(unused_variables))]
pub(super) fn kill_all(leader: &Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(leader), Signal::KILL);
    }
}

#[cfg(not(target_os = "linux"))]
pub(super) fn kill_orphans() {}

#[cfg(not(target_os = "linux"))]
impl Usage {
    pub(super) fn take() -> Option<Self> {
        None
    }
}

#[cfg(target_os = "linux")]
pub(super) use linux::kill_orphans;

#[cfg(target_os = "linux")]
mod linux {
    use std::process::Child;
    use std::time::Duration;

    use procfs::process::{Process, Stat, all_processes};
    use rustix::event::{PollFd, PollFlags, poll};
    use rustix::process::{Pid, PidfdFlags, Signal, WaitOptions, kill_process, pidfd_open, wait};

    use super::Usage;

    /// Returns `None` before Linux 5.3.
    pub(super) fn wait_for_end(child: &Child, at_most: Duration) -> Option<()> {
        let process = pidfd_open(Pid::from_child(child), PidfdFlags::empty()).ok()?;
        let mut ends = [PollFd::new(&process, PollFlags::IN)];
        poll(&mut ends, Some(&at_most.try_into().ok()?)).map(drop).ok()
    }

    /// Asks each thread for its children, which is far quicker than a look at every process.
    /// Returns `None` on a kernel that is built without those lists.
    fn listed_descendants() -> Option<Vec<Stat>> {
        let myself = Process::myself().ok()?;
        myself.task_main_thread().and_then(|thread| thread.children()).ok()?;
        let (mut found, mut parents) = (Vec::new(), vec![myself.pid]);
        while let Some(parent) = parents.pop() {
            let threads = Process::new(parent).and_then(|it| it.tasks()).into_iter().flatten();
            for id in threads.flatten().flat_map(|thread| thread.children()).flatten() {
                found.extend(Process::new(id as i32).and_then(|child| child.stat()));
                parents.push(id as i32);
            }
        }
        Some(found)
    }

    fn descendants() -> Option<Vec<Stat>> {
        let mut others: Vec<Stat> =
            all_processes().ok()?.flatten().flat_map(|it| it.stat()).collect();
        let (mut found, mut parents) = (Vec::new(), vec![std::process::id() as i32]);
        while let Some(parent) = parents.pop() {
            for child in others.extract_if(.., |process| process.ppid == parent) {
                parents.push(child.pid);
                found.push(child);
            }
        }
        Some(found)
    }

    fn is_busy(process: &Stat) -> bool {
        let threads = Process::new(process.pid).and_then(|it| it.tasks()).into_iter().flatten();
        threads.flatten().flat_map(|it| it.stat()).any(|it| matches!(it.state, 'R' | 'D'))
    }

    impl Usage {
        pub(in crate::student::process) fn take() -> Option<Self> {
            let family = listed_descendants().or_else(descendants)?;
            let ticks = |it: &Stat| it.utime + it.stime + (it.cutime + it.cstime).unsigned_abs();
            let ticks: u64 = family.iter().map(ticks).sum();
            Some(Self {
                processes: family.len(),
                memory: family.iter().map(|it| it.rss).sum::<u64>() * procfs::page_size(),
                computed: Duration::from_millis(1000 * ticks / procfs::ticks_per_second().max(1)),
                is_busy: family.iter().any(is_busy),
            })
        }
    }

    /// Those that left the process group have become our own children.
    pub(in crate::student::process) fn kill_orphans() {
        while let Ok(reaped) = wait(WaitOptions::NOHANG) {
            if reaped.is_none() {
                let ids =
                    descendants().into_iter().flatten().filter_map(|it| Pid::from_raw(it.pid));
                if ids.filter(|&id| kill_process(id, Signal::KILL).is_ok()).count() == 0 {
                    return;
                }
            }
        }
    }
}
