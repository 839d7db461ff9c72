//! The output folder, and the paths in it.

use std::path::PathBuf;

use crate::SystemError;

texts! {
    /// Who else needs a path.
    Rival {
        Source(path: PathBuf) {
            en: "{path}";
            ru: "файлу {path}";
        }
        Generator {
            en: "the generator";
            ru: "самой программе";
        }
    }
}

texts! {
    /// Why two paths that differ are still one.
    Clash {
        FileAndFolder {
            en: ", one as a file and one as a folder";
            ru: ": в одном случае это файл, в другом папка";
        }
        LetterCase {
            en: ", on a disk that ignores letter case";
            ru: ": не всякий диск различает прописные и строчные буквы";
        }
    }
}

kinds! {
    Output {
        Shared(rival: Rival, path: String, how: Option<Clash>) {
            en: "this file and {rival} both need `{path}` in the output{how}", "rename or remove one of them";
            ru: "имя `{path}` на готовом сайте нужно и этому файлу, и {rival}{how}",
                "переименуйте или удалите один из файлов";
        }
        NameTooLong(name: String, longest: usize) {
            en: "the name `{name}` is too long for the disks of most hosts, which take {longest} bytes",
                "give the file a shorter name; a Cyrillic letter takes two bytes";
            ru: "имя `{name}` слишком длинное: диски большинства серверов допускают не больше {longest} байт",
                "дайте файлу имя покороче; русская буква занимает два байта";
        }
        PathRefused(error: SystemError) {
            en: "the disk refuses this path: {error}",
                "give the source a shorter or plainer name, or choose an `--out` folder with a shorter path";
            ru: "диск не принимает этот путь: {error}",
                "дайте исходному файлу имя короче и проще или укажите после `--out` папку с коротким путём";
        }
        Unwritable(error: SystemError) {
            en: "cannot write here: {error}",
                "check that the disk has room, that you may write there and that no program holds the file; then build again";
            ru: "не удаётся записать: {error}",
                "проверьте, что на диске есть место, что у вас есть право записи и что файл не открыт в другой \
                 программе; затем повторите сборку";
        }
        Unusable(error: SystemError) {
            en: "cannot use this as the output folder: {error}", "choose another `--out` folder";
            ru: "сюда нельзя записать сайт: {error}", "укажите после `--out` другую папку";
        }
        Overlaps(source: PathBuf) {
            en: "the output folder overlaps the source folder {source}",
                "choose an `--out` folder that is neither inside it nor around it";
            ru: "папка для готового сайта пересекается с исходной папкой {source}",
                "укажите после `--out` отдельную папку: не внутри исходной и не ту, в которой исходная лежит";
        }
        NotOurs(name: String) {
            en: "the output folder is not empty (it holds `{name}`), and krestiki did not make it",
                "choose a new or empty `--out` folder, or empty this one yourself";
            ru: "папка для готового сайта не пуста (в ней есть `{name}`), и создала её не эта программа",
                "укажите после `--out` новую или пустую папку либо очистите эту сами";
        }
        InTheWay(path: String) {
            en: "the site needs `{path}`, but this is in the way and krestiki did not write it",
                "move it out of the output folder, or rename the source";
            ru: "сайту нужен файл `{path}`, но это место занято чужим файлом",
                "уберите его из папки готового сайта или переименуйте исходный файл";
        }
        Locked {
            en: "another build is writing into this folder", "wait for it, then build again";
            ru: "в эту папку уже идёт другая сборка", "дождитесь её окончания и повторите";
        }
        DamagedMarker {
            en: "this list of the built files is damaged, or from a newer krestiki",
                "restore it, or empty the folder of all but your own dot-files and CNAME; then build again";
            ru: "этот список собранных файлов повреждён или создан более новой версией программы",
                "восстановите его или удалите из папки всё, кроме своих скрытых файлов и CNAME; затем повторите \
                 сборку";
        }
    }
}
