//! Confining a program with Landlock, so that it reaches only the files that it is given.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

pub(crate) const SYSTEM_PATH: &str = "/usr/local/bin:/usr/bin:/bin";

/// What a program may reach besides the system. Each path is a file, or a folder with all below it.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Sandbox {
    pub readable: Vec<OsString>,
    pub writable: Vec<OsString>,
}

/// `/usr` is not given whole, as people keep their own work in `/usr/src` and `/usr/local`.
/// Of `/etc`, which has secrets, only the settings of the loader and of the tools are given.
static SYSTEM: LazyLock<Vec<PathBuf>> = LazyLock::new(|| {
    const SETTINGS: [&str; 6] = ["ld", "java", "python", "clang", "crypto-policies", "localtime"];
    let tools = ["/", "/usr", "/usr/local"].into_iter().flat_map(|it| tool_folders(it.as_ref()));
    let settings = entries_of("/etc".as_ref(), |name| {
        SETTINGS.iter().any(|it| name.starts_with(it)) && !name.starts_with("ldap")
    });
    let others = ["/usr/share", "/nix/store", "/dev/zero", "/dev/random", "/dev/urandom"];
    tools.chain(settings).chain(others.map(PathBuf::from)).collect()
});

/// Where a toolchain that is installed under `prefix` has its files. The prefix itself is never
/// among them, as it may be the home folder.
pub(crate) fn tool_folders(prefix: &Path) -> Vec<PathBuf> {
    const NAMES: [&str; 10] = [
        "bin",
        "lib",
        "lib32",
        "lib64",
        "libexec",
        "include",
        "conf",
        "release",
        "pyvenv.cfg",
        "Cellar",
    ];
    let target = format!("{}-", std::env::consts::ARCH);
    entries_of(prefix, |name| NAMES.contains(&name) || name.starts_with(&target))
}

fn entries_of(folder: &Path, is_wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries = folder.read_dir().into_iter().flatten().flatten();
    entries.filter(|it| is_wanted(&it.file_name().to_string_lossy())).map(|it| it.path()).collect()
}

/// Whether every confined program can read this path.
pub(crate) fn is_system(path: &Path) -> bool {
    let mut system = SYSTEM.iter().flat_map(|it| it.canonicalize());
    path.canonicalize().is_ok_and(|path| system.any(|it| path.starts_with(it)))
}

/// A temporary folder that no other user can look into.
pub(crate) fn private_folder() -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("mazestep-").tempdir()
}

/// Whether this system can keep a program away from files.
pub(crate) fn can_confine() -> bool {
    std::thread::spawn(|| Sandbox::default().bind_this_thread())
        .join()
        .is_ok_and(|it| it.is_ok_and(|is_bound| is_bound))
}

impl Sandbox {
    /// What the thread starts afterwards is bound too. The rules that an older kernel lacks are
    /// left out, and the result is false if it has none.
    #[cfg(target_os = "linux")]
    pub(super) fn bind_this_thread(&self) -> io::Result<bool> {
        use landlock::{
            ABI, Access, AccessFs, AccessNet, Ruleset, RulesetAttr, RulesetCreatedAttr,
            RulesetError, RulesetStatus, Scope, path_beneath_rules,
        };
        const NEWEST: ABI = ABI::V10;
        let (read, all) = (AccessFs::from_read(NEWEST), AccessFs::from_all(NEWEST));
        // A device that root made in its own folder would open the whole disk.
        let write = all & !(AccessFs::MakeBlock | AccessFs::MakeChar);
        let bind = || -> Result<_, RulesetError> {
            Ruleset::default()
                .handle_access(all)?
                .handle_access(AccessNet::from_all(NEWEST))?
                .scope(Scope::from_all(NEWEST))?
                .create()?
                .add_rules(path_beneath_rules(&*SYSTEM, read))?
                .add_rules(path_beneath_rules(&self.readable, read))?
                .add_rules(path_beneath_rules(&self.writable, write))?
                .add_rules(path_beneath_rules(["/dev/null"], write))?
                .restrict_self()
        };
        Ok(bind().map_err(io::Error::other)?.ruleset != RulesetStatus::NotEnforced)
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn bind_this_thread(&self) -> io::Result<bool> {
        Ok(false)
    }
}
