//! A command that is mistyped, or cannot start.

use std::path::PathBuf;

use crate::{Guess, Quoted, SystemError};

kinds! {
    /// `help` is the command line that prints the help to read.
    Command {
        Unknown(word: String, guess: Option<Guess>, help: String) {
            en: "there is no command `{word}`{guess}", "`{help}` lists the commands";
            ru: "команды `{word}` нет{guess}", "список команд покажет `{help}`";
        }
        UnknownFlag(word: String, guess: Option<Guess>, help: String) {
            en: "there is no flag `{word}` here{guess}", "`{help}` lists the flags";
            ru: "параметра `{word}` здесь нет{guess}", "список параметров покажет `{help}`";
        }
        Surplus(word: String, help: String) {
            en: "`{word}` is not expected here", "put a name with spaces in quotes, or see `{help}`";
            ru: "слово `{word}` здесь лишнее",
                "имя с пробелами возьмите в кавычки; как пишется команда, покажет `{help}`";
        }
        Repeated(flag: String) {
            en: "`{flag}` is given more than once", "keep only one";
            ru: "параметр `{flag}` указан несколько раз", "оставьте только один";
        }
        NoValue(flag: String, help: String) {
            en: "`{flag}` needs a value", "`{help}` says what to write";
            ru: "не указано значение для `{flag}`", "что здесь написать, подскажет `{help}`";
        }
        BadValue(flag: String, value: String, help: String) {
            en: "`{flag}` cannot be `{value}`", "`{help}` says what to write";
            ru: "значение `{value}` не подходит для `{flag}`", "что здесь написать, подскажет `{help}`";
        }
        NotAChoice(flag: String, value: String, guess: Option<Guess>, choices: Quoted) {
            en: "`{flag}` cannot be `{value}`{guess}", "write one of {choices}";
            ru: "значение `{value}` не подходит для `{flag}`{guess}", "выберите одно из значений: {choices}";
        }
        Unreadable(help: String) {
            en: "this command cannot be read", "`{help}` shows how to write it";
            ru: "эту команду не удаётся прочитать", "как она пишется, покажет `{help}`";
        }
        NotAPort(text: String) {
            en: "`{text}` is not a port", "write a number from 0 to 65535, as in `--port 8001`";
            ru: "`{text}` не похоже на номер порта", "напишите число от 0 до 65535, например `--port 8001`";
        }
        CannotListen(port: u16, why: SystemError, other: u16) {
            en: "cannot listen on port {port}: {why}",
                "stop the other server, or choose another port: `--port {other}`";
            ru: "не удаётся открыть просмотр через порт {port}: {why}",
                "остановите прежний просмотр или выберите другой порт: `--port {other}`";
        }
        WatchLimit(folder: PathBuf) {
            en: "{folder}: the system cannot watch any more folders, so the preview would miss what you save",
                "close other programs that watch files, or raise the system's limits \
                 `fs.inotify.max_user_watches` and `fs.inotify.max_user_instances`; then start the preview again";
            ru: "{folder}: система не может следить ещё за одной папкой, и просмотр не заметит ваших правок",
                "закройте другие программы, которые следят за файлами, или увеличьте системные пределы \
                 `fs.inotify.max_user_watches` и `fs.inotify.max_user_instances`; затем запустите просмотр снова";
        }
        CannotWatch(folder: PathBuf, why: SystemError) {
            en: "{folder}: cannot watch for changes: {why}",
                "close other programs that watch files, or move the folder to this computer's own disk; \
                 then start the preview again";
            ru: "{folder}: не удаётся следить за правками: {why}",
                "закройте другие программы, которые следят за файлами, или перенесите папку на диск этого \
                 компьютера; затем запустите просмотр снова";
        }
        NoTemplates(folder: PathBuf) {
            en: "{folder}: there is no such templates folder", "correct `--templates`, or leave it out";
            ru: "{folder}: такой папки с шаблонами нет", "исправьте или уберите параметр `--templates`";
        }
        StarterExists(path: PathBuf) {
            en: "{path} already exists, so nothing was written",
                "name a new folder, as in `krestiki init lessons`";
            ru: "файл {path} уже есть, поэтому ничего не записано",
                "укажите новую папку, например `krestiki init уроки`";
        }
        StarterUnwritable(folder: PathBuf, why: SystemError) {
            en: "{folder}: cannot write here: {why}", "choose another folder";
            ru: "{folder}: сюда не удаётся записать файлы: {why}", "выберите другую папку";
        }
    }
}
