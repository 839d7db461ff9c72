//! What the editor cannot open.

kinds! {
    Opening {
        Damaged {
            en: "this archive is damaged, or packed in a way that the editor cannot read",
                "download it again, or unpack it and open the folder";
            ru: "архив повреждён или упакован способом, которого редактор не знает",
                "скачайте его заново либо распакуйте и откройте папку";
        }
        Encrypted {
            en: "this archive has a password", "unpack it, and open the folder";
            ru: "архив защищён паролем", "распакуйте его и откройте папку";
        }
        NamesUnknown {
            en: "this archive does not say how its files' names are encoded", "unpack it, and open the folder";
            ru: "в архиве не указана кодировка имён файлов", "распакуйте его и откройте папку";
        }
        LeadsOutside(name: String) {
            en: "`{name}` leads outside the course, so nothing was opened", "ask its author for another copy";
            ru: "имя `{name}` ведёт за пределы курса, поэтому ничего не открыто", "попросите у автора другую копию";
        }
        Twice(name: String) {
            en: "there are two files named `{name}`", "remove or rename one of them";
            ru: "здесь два файла с именем `{name}`", "удалите или переименуйте один из них";
        }
        TooManyFiles(most: usize) {
            en: "a course in the editor can have at most {most} files", "leave out what the lessons do not use";
            ru: "число файлов в курсе не может быть больше {most}", "уберите то, что не нужно урокам";
        }
        TooLarge(megabytes: usize) {
            en: "a course in the editor can take at most {megabytes} MB, unpacked",
                "leave out videos and what the lessons do not use";
            ru: "курс в распакованном виде не может занимать больше {megabytes} МБ",
                "уберите видео и то, что не нужно урокам";
        }
        Bomb(megabytes: usize) {
            en: "this small archive would unpack to {megabytes} MB, as no course does", "ask its author for another copy";
            ru: "этот маленький архив распаковался бы в {megabytes} МБ, с курсами так не бывает",
                "попросите у автора другую копию";
        }
        NoLessons {
            en: "there are no lessons here", "choose a saved course, or a folder with `.md` files";
            ru: "здесь нет уроков", "выберите сохранённый курс или папку с файлами `.md`";
        }
        BuiltSite {
            en: "this is a finished site, which cannot be edited", "open the file that “Save the course” gave you";
            ru: "это готовый сайт, его нельзя править", "откройте файл, полученный по кнопке «Сохранить курс»";
        }
        OldDocument {
            en: "the editor cannot read this kind of document", "open it in Word, and save it as `.docx`";
            ru: "редактор не читает документы такого вида", "откройте документ в Word и сохраните как `.docx`";
        }
        Unreadable {
            en: "the browser could not read this file",
                "close it in other programs and choose it again or, if it is a folder, press “Open a folder”";
            ru: "браузер не смог прочитать этот файл",
                "закройте его в других программах и выберите ещё раз, а если это папка, нажмите «Открыть папку»";
        }
    }
}
