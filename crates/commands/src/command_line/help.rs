//! Gives each command and flag its help, by name. One that is not listed here keeps its doc comment.

use clap::{Arg, Command};
use problem::{Help, Lang, Worded};

use super::language;
use crate::serve::DEFAULT_PORT;

/// Adds `--lang`, and help in `lang`.
pub fn described(command: Command, lang: Lang) -> Command {
    let mut command = command.arg(language::flag());
    // Makes clap's own `help`, `--help` and `--version`, so that they can be reworded too.
    command.build();
    describe(command, lang)
}

pub(super) fn full_name(command: &Command) -> &str {
    command.get_bin_name().unwrap_or(command.get_name())
}

fn about_command(name: &str) -> Option<Help> {
    Some(match name {
        "init" => Help::Init,
        "build" => Help::Build,
        "check" => Help::Check,
        "import" => Help::Import,
        "serve" => Help::Serve,
        "export" => Help::Export,
        "completions" => Help::Completions,
        "help" => Help::HelpCommand,
        _ => return None,
    })
}

/// Its help, and the name of its value.
fn about_argument(name: &str) -> Option<(Help, Option<Help>)> {
    Some(match name {
        "folder" => (Help::Folder, Some(Help::AnyFolder)),
        "document" => (Help::Document, Some(Help::AnyDocument)),
        "shell" => (Help::Shell, Some(Help::AnyShell)),
        "content" => (Help::Content, Some(Help::AnyFolder)),
        "templates" => (Help::Templates, Some(Help::AnyFolder)),
        "base_url" => (Help::BaseUrl, Some(Help::AnyUrl)),
        "out" => (Help::Out, Some(Help::AnyFolder)),
        "exported_page" => (Help::ExportedPage, Some(Help::AnyPage)),
        "exported_file" => (Help::ExportedFile, Some(Help::AnyFile)),
        "strict" => (Help::Strict, None),
        "files" => (Help::Files, None),
        "all" => (Help::All, None),
        "proofs" => (Help::Proofs, None),
        "port" => (Help::Port { default: DEFAULT_PORT }, Some(Help::AnyNumber)),
        "drafts" => (Help::Drafts, None),
        "open" => (Help::Open, None),
        "lang" => (Help::Lang, Some(Help::AnyLang)),
        "help" => (Help::HelpFlag, None),
        "version" => (Help::Version, None),
        _ => return None,
    })
}

fn describe(command: Command, lang: Lang) -> Command {
    let mut command = command
        .mut_args(|argument| describe_argument(argument, lang))
        .mut_subcommands(|subcommand| describe(subcommand, lang));
    if let Some(about) = about_command(command.get_name()) {
        command = command.about(about.worded(lang));
    }
    let (style, heading) = (command.get_styles().get_usage(), Help::Usage.worded(lang));
    let template = format!("{{about}}\n\n{style}{heading}:{style:#} {{usage}}\n\n{{all-args}}{{after-help}}");
    let usage = usage(&command, lang);
    command.help_template(template).override_usage(usage).subcommand_help_heading(kept(Help::Commands, lang))
}

fn describe_argument(argument: Arg, lang: Lang) -> Arg {
    let heading = if argument.is_positional() { Help::Arguments } else { Help::Options };
    let argument = argument.help_heading(kept(heading, lang));
    match about_argument(argument.get_id().as_str()) {
        None => argument,
        Some((help, None)) => argument.help(help.worded(lang)),
        // clap would label the default and the choices in English.
        Some((help, Some(value))) => argument
            .help(help.worded(lang))
            .value_name(kept(value, lang))
            .hide_default_value(true)
            .hide_possible_values(true),
    }
}

fn usage(command: &Command, lang: Lang) -> String {
    let mut parts: Vec<String> = vec![full_name(command).to_owned()];
    parts.extend(command.get_opts().next().map(|_| format!("[{}]", Help::AnyOptions.worded(lang))));
    parts.extend(command.get_positionals().map(Arg::to_string));
    parts.extend(command.get_opts().filter(|flag| flag.is_required_set()).map(Arg::to_string));
    parts.extend(command.has_subcommands().then(|| format!("<{}>", Help::AnyCommand.worded(lang))));
    parts.join(" ")
}

/// clap takes names and headings only as text that lasts as long as the program.
fn kept(text: Help, lang: Lang) -> &'static str {
    text.worded(lang).leak()
}
