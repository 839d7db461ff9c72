//! `cargo xtask`: the site's commands with the widget compiled on demand, and the repository's own chores.

mod bench;
mod editor;
mod package;
mod test;
mod workspace;

use std::process::ExitCode;

use clap::{CommandFactory, Parser};
use commands::{Result, SiteCommand};
use problem::Lang;
use site::Stock;

#[derive(Debug, Parser)]
#[command(name = "cargo xtask", bin_name = "cargo xtask", about = "Builds and tests krestiki and its site")]
enum Task {
    #[command(flatten)]
    Site(SiteCommand),
    /// Build the authors' editor, one HTML file
    Editor(editor::Options),
    /// Run every test, those in real browsers too
    Test {
        /// Passed on to `cargo test`, such as part of a test's name
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Time full builds and the preview against other generators, the growth of cost, the strong level and the editor
    Bench(bench::Options),
    /// Make a release archive of the `krestiki` program for this system
    Package,
}

fn main() -> ExitCode {
    match commands::parse(|_| Task::command()) {
        Ok((task, lang)) => run(task, lang).unwrap_or_else(|error| commands::fail(&error.to_string())),
        Err(code) => code,
    }
}

fn run(task: Task, lang: Lang) -> Result<ExitCode> {
    match task {
        Task::Site(command) => return Ok(command.run(&workspace::root_as_shown(), stock, lang)),
        Task::Editor(options) => editor::run(options)?,
        Task::Test { arguments } => test::run(&arguments)?,
        Task::Bench(options) => bench::run(&options)?,
        Task::Package => package::run()?,
    }
    Ok(ExitCode::SUCCESS)
}

/// Read at run time, so that editing a template recompiles nothing.
fn stock() -> Result<Stock> {
    let templates = workspace::stock_templates()?;
    let bundler::Bundles { play, study } = bundler::bundle(&workspace::root(), &workspace::target()?)?;
    Ok(Stock { templates, play, study })
}
