//! A Linux desktop of a test's own, for programs with no headless mode: a screen in memory and a message bus.

use std::ffi::OsStr;
use std::process::Command;

use tempfile::TempDir;

use crate::Result;
use crate::process::Process;

/// All that WebKit and Orca need.
pub const DEBIAN_PACKAGES: [&str; 6] =
    ["xvfb", "dbus-daemon", "at-spi2-core", "xdotool", "orca", "webkit2gtk-driver"];

/// No socket file to leave behind, and no key that repeats because a busy machine was slow to release it.
const SCREEN: &str =
    "-displayfd 1 -screen 0 1400x1200x24 -noreset -nolisten tcp -nolisten unix -ardelay 60000";

pub(crate) struct Desktop {
    /// In the order in which they are stopped. The services that the bus starts end with it.
    servers: Vec<Process>,
    variables: Vec<(&'static str, String)>,
    home: TempDir,
}

impl Desktop {
    pub(crate) fn start() -> Result<Desktop> {
        let mut desktop =
            Desktop { servers: Vec::new(), variables: Vec::new(), home: Process::new_profile()? };
        desktop.serve("DISPLAY", "Xvfb", SCREEN.split(' '), |line| {
            Some(format!(":{}", line.parse::<u32>().ok()?))
        })?;
        let socket = format!("--address=unix:dir={}", desktop.home.path().display());
        let arguments = ["--session", "--nofork", "--print-address", &socket];
        desktop.serve("DBUS_SESSION_BUS_ADDRESS", "dbus-daemon", arguments, |line| {
            line.starts_with("unix:").then(|| line.to_owned())
        })?;
        Ok(desktop)
    }

    /// Starts a server, and names the address that it prints to every later program.
    fn serve<'a>(
        &mut self,
        variable: &'static str,
        program: &str,
        arguments: impl IntoIterator<Item = &'a str>,
        address: impl Fn(&str) -> Option<String>,
    ) -> Result<()> {
        let mut command = self.command(program);
        command.args(arguments);
        let server = Process::start(command, Process::new_profile()?)?;
        self.variables.push((variable, server.await_line(address)?));
        self.servers.insert(0, server);
        Ok(())
    }

    /// A program that sees this desktop, and nothing of the user's own.
    pub(crate) fn command(&self, program: impl AsRef<OsStr>) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.envs(["HOME", "XDG_RUNTIME_DIR"].map(|name| (name, self.home.path())));
        command.envs([("LANG", "C.UTF-8"), ("GSETTINGS_BACKEND", "memory"), ("GIO_USE_VFS", "local")]);
        command.envs(self.variables.iter().cloned());
        command
    }
}

/// For a program that has not started.
#[track_caller]
pub(crate) fn give_up(error: &dyn std::error::Error) -> ! {
    panic!("{error}\nhelp: these tests need Debian's packages {}", DEBIAN_PACKAGES.join(" "))
}
