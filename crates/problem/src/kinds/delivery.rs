//! What will not reach a reader who has no network.

kinds! {
    Delivery {
        KeptWhenUsed(pages: usize, files: usize, first: String, megabytes: usize, most: usize) {
            en: "some of the site works offline only after the reader has opened it (pages: {pages}, other files: {files}), such as {first}",
                "a first visit keeps up to {megabytes} MB and {most} files, pages first; for it to keep all, make the pictures smaller or split the site";
            ru: "часть сайта будет работать без интернета, только если читатель её уже открывал (страниц: {pages}, других файлов: {files}), например {first}",
                "при первом посещении сохраняется до {megabytes} МБ и до {most} файлов, сначала страницы; чтобы сохранялось всё, уменьшите картинки или разделите сайт";
        }
        NotInSingleFile(address: String) {
            en: "the single file cannot hold {address}, so it will be missing offline",
                "put that file in the content folder and name it by a relative path, or make it a link";
            ru: "{address} не попадёт в страницу одним файлом, и без интернета этого не будет видно",
                "положите этот файл в папку с уроками и укажите путь к нему или замените его ссылкой";
        }
    }
}
