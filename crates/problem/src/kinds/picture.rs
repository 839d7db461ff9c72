//! Pictures, videos and recordings. What might tell where one was made is an error, and the rest are warnings.

kinds! {
    Picture {
        Damaged {
            en: "this picture is damaged or cut short, so readers may not see it",
                "copy it again from where it came, or open it in an editor and save it anew";
            ru: "картинка повреждена или записана не до конца, читатели могут её не увидеть",
                "скопируйте её заново или откройте в графическом редакторе и сохраните ещё раз";
        }
        Enormous(width: usize, height: usize) {
            en: "at {width} by {height} pixels this picture is too large to shrink, and a phone may fail to show it",
                "save it at about 1600 pixels on its longer side";
            ru: "картинка размером {width} на {height} точек так велика, что её не удаётся уменьшить, а телефон \
                 может её не показать",
                "сохраните её размером около 1600 точек по длинной стороне";
        }
        TooHeavy(megabytes: usize) {
            en: "this picture is over {megabytes} MB, too heavy to be cleaned of notes such as where it was taken",
                "open it in an editor and save it as JPEG, at about 1600 pixels on its longer side";
            ru: "картинка тяжелее {megabytes} МБ, поэтому из неё не удаётся убрать место съёмки и другие записи",
                "откройте её в графическом редакторе и сохраните в JPEG, размером около 1600 точек по длинной \
                 стороне";
        }
        NotForBrowsers(name: String, format: &'static str) {
            en: "`{name}` is a {format} picture, which most browsers cannot show",
                "save it as JPEG: open it in Photos or Paint and choose Save as, or on a Mac in Preview, Export; \
                 an iPhone takes JPEG under Settings, Camera, Formats, Most Compatible";
            ru: "картинка `{name}` записана в формате {format}, а большинство браузеров его не показывает",
                "сохраните её в JPEG: откройте в программе «Фотографии» и выберите «Сохранить как», а на Mac — в \
                 «Просмотре», «Экспортировать»; чтобы айфон сразу снимал в JPEG, выберите «Настройки», «Камера», \
                 «Форматы», «Наиболее совместимые»";
        }
        Costly(kilobytes: usize) {
            en: "this picture costs each reader {kilobytes} KB, which is slow on a phone",
                "save it as JPEG, which is shrunk when published, or make it smaller in an editor";
            ru: "каждому читателю придётся загрузить ради этой картинки {kilobytes} КБ, а на телефоне это долго",
                "сохраните её в JPEG: он сжимается при публикации сам; или уменьшите её в графическом редакторе";
        }
        Undecodable {
            en: "no small copy can be made of this picture: it is damaged, or of a rare kind such as CMYK",
                "open it in an editor and save it as an ordinary JPEG or PNG";
            ru: "не удаётся сделать уменьшенную копию картинки: она повреждена или записана необычно, например в CMYK",
                "откройте её в графическом редакторе и сохраните как обычный JPEG или PNG";
        }
        HoldsLocation {
            en: "this photo, video or recording holds the location where it was taken, which cannot be removed \
                 from a file of this kind",
                "save a photo as JPEG, which is cleaned when published; send a video from the phone's gallery \
                 again, with location turned off in the sharing options; make a recording again, with the \
                 recorder's access to location turned off";
            ru: "в этой фотографии, видео или звукозаписи указано место съёмки, а из файла такого вида его не \
                 удаётся убрать",
                "фотографию сохраните в JPEG: из него место удаляется само; видео отправьте из галереи телефона \
                 заново, выключив геопозицию в параметрах отправки; звук запишите заново, запретив диктофону \
                 доступ к геопозиции";
        }
        MalformedSvg(line: usize) {
            en: "this SVG drawing cannot be read from its line {line} on, so the notes in it cannot be removed",
                "open it in the program that made it and save it anew, as plain SVG or as PNG";
            ru: "рисунок SVG не читается, начиная с его строки {line}, поэтому из него не удаётся убрать \
                 служебные записи",
                "откройте его в программе, где он нарисован, и сохраните заново как простой SVG или как PNG";
        }
        Overpacked {
            en: "this picture has too much packed inside it to be cleaned of notes such as where it was taken",
                "open it in the program that made it and save it as PNG or JPEG";
            ru: "в эту картинку вложено так много, что из неё не удаётся убрать место съёмки и другие записи",
                "откройте её в программе, где она сделана, и сохраните как PNG или JPEG";
        }
    }
}
