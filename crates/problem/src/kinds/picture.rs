//! Photos and other pictures. Each is a warning, as the first release copied any file.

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
            en: "this picture is over {megabytes} MB, so it is published as it is, with any location that it holds",
                "save it at about 1600 pixels on its longer side";
            ru: "картинка тяжелее {megabytes} МБ, поэтому публикуется как есть, вместе с местом съёмки, если оно \
                 в ней записано",
                "сохраните её размером около 1600 точек по длинной стороне";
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
            en: "this file seems to record where it was taken, and is published with that record",
                "save a photo as JPEG, which is cleaned when published; export a video without its location";
            ru: "похоже, в файле записано место съёмки, и он публикуется вместе с этой записью",
                "сохраните фотографию в JPEG: из него место удаляется само; видео сохраните без геоданных";
        }
    }
}
