//! What becomes of a page, for each way of hiding it and each text that only looks like one.

use super::front_matter::{FrontMatter, Visibility};

/// The page's visibility, and the line of each error.
fn read(page: &str) -> (Visibility, Vec<usize>) {
    let (front_matter, faults) = FrontMatter::parse(page);
    let errors = faults.into_iter().filter(problem::Fault::is_error);
    let lines = errors.map(|fault| page[..fault.place.span().unwrap().start].matches('\n').count() + 1);
    (front_matter.visibility, lines.collect())
}

/// Takes heads divided by `|`.
fn in_yaml(heads: &str) -> impl Iterator<Item = String> {
    heads.split('|').map(|head| format!("---\n{head}\n---\n\n# Урок\n\nТекст.\n"))
}

#[track_caller]
fn check_all(
    pages: impl IntoIterator<Item = impl AsRef<str>>,
    is_right: impl Fn(Visibility, &[usize]) -> bool,
) {
    let mut wrong = Vec::new();
    for page in pages {
        let (visibility, errors) = read(page.as_ref());
        if !is_right(visibility, &errors) {
            wrong.push(format!("{:?}: {visibility:?}, errors at {errors:?}", page.as_ref()));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_clear_sign_hides_and_stops_nothing() {
    let heads = "draft: true|Draft: Yes|DRAFT: TRUE|Черновик: Да|draft: \"true\"|draft: true # пока|draft:\n  true|\
        {draft: true}|черновик:\u{a0}да|черновик:да|черновик = да|черновик - да|черновик да|черновик; да|\
        draft = true|is_draft: true|isDraft: 1|скрыть: да|скрыто: да|Скрыть страницу: да|не публиковать: да|\
        private: true|hidden: yes|hide: true|unlisted: true|secret: true|для учителя: да|для учителей: да|published: false|\
        dg-publish: false|public: no|опубликовать: нет|status: draft|Status: Draft|статус: черновик|\
        status: [draft]|status:\n  - draft|status: #draft|status: \"[[Draft]]\"|visibility: private|\
        статус: не опубликовано|\nЧерновик: да\n|Учитель: Иван\n\nСкрыть: да|\
        draft: false\nprivate: true|draft: true\npublished: true|draft: false\ndraft: true|\
        draft: false\nчерновик: да|draft: true\npassword: 1|заголовок: Урок 1: вилки\nчерновик: да|\
        загаловок: а\nпорядок: первый\nчерновик: да";
    let others = [
        "+++\ndraft = true\n+++\n",
        "+++\nчерновик = да\n+++\n",
        "+++\ndraft: true\n+++\n",
        "---\nТема: вилки\n\nТекст.\n\nЧерновик: да",
        "+++\nrender = false\n+++\n",
        "---\nчерновик: да\n\nТекст",
        "---\nСкрыть: да\n--\nТекст",
        "---\nавтор: Иван\nопубликовано: нет\n—\nТекст",
    ];
    let pages = in_yaml(heads).chain(others.map(String::from));
    check_all(pages, |visibility, errors| visibility == Visibility::Hidden && errors.is_empty());
}

#[test]
fn a_doubtful_sign_in_the_head_hides_and_stops_at_its_line() {
    let heads = "черновик: ага|Черновик: пока не готов|черновик: lf|draft: ture|draft:|draft: [true]|скрыть: потом|\
        private: maybe|hide: всё|published: нте|publish: later|чернавик: да|чирнавик: ага|черновки: да|drfat: true|\
        darft: yes|hiden: true|privat: true|скрить: да|publised: false|опубликованно: нет|чepнoвик: да|drаft: true|\
        xthyjdbr: lf|вкфае: екгу|crhsnm: да|черновик|status: drfat|статус: черновой вариант|stauts: draft|\
        пометка: черновик|доступ: только учителям|скрыть ответы: да|draft_version: true|password: 1234|Пароль: крестик|pasword: a|\
        publishDate: 2099-01-01|publish_date: 2099-01-01|expiryDate: 2020-01-01|дата публикации: 1 сентября|\
        params: {draft: true}|build: {render: never}|cover: {draft: true}";
    check_all(in_yaml(heads), |visibility, errors| {
        visibility == Visibility::Hidden && errors.last() == Some(&2)
    });
}

#[test]
fn a_sign_in_the_wrong_place_hides_and_stops_at_its_line() {
    for (page, line) in [
        ("+++\n[extra]\ndraft = true\n+++\n", 3),
        ("+++\n[taxonomies]\ntags = []\nhidden = true\n+++\n", 4),
        ("+++\n[[resources]]\nsrc = 'a'\ndraft = true\n+++\n", 4),
        ("+++\nextra = { private = true }\n+++\n", 2),
        ("+++\npublishDate = 2099-01-01\n+++\n", 2),
        ("---\nparams:\n  черновик: да\n---\n", 3),
        ("---\ntags:\n  - a\n  - draft: true\n---\n", 4),
        ("---\ntitle: a\n  draft: true\n---\n", 3),
        ("---\ndraft: false\n---\nчерновик: да\n", 4),
        ("---\ntitle: a\n---\n---\ndraft: true\n---\n", 5),
        ("---\n\nЧерновик: ага\n\n---\n", 3),
        ("---\nТема: вилки\n\nчерновик: ага\n\nТекст", 4),
        ("черновик: да\n\nТекст", 1),
        ("Черновик: ага\n# Урок", 1),
        ("**Черновик:** да.", 1),
        ("Черновик — да", 1),
        ("---\nчерновик: ага\n\nТекст", 2),
        ("Текст.\n\n—\n\nЧерновик: да\n\n—", 5),
        ("draft = true", 1),
        ("draft:: true", 1),
        ("xthyjdbr^ lf", 1),
        ("вкфаеЖ екгу", 1),
        ("password: 1234", 1),
        ("--- draft: true ---", 1),
        ("{\"title\": \"a\", \"draft\": true}", 1),
        ("{\n    \"title\": \"a\",\n    \"draft\": true\n}", 3),
        ("title: Урок первый.\ntags:\n  - a\ndraft: true\n---\n", 4),
        ("Учитель: Иван Петров\n\nСтатус: черновик", 3),
        ("# Урок\n\nскрыть: да <!-- пока -->", 3),
        ("# Урок: вилки\n---\ndraft: true\n---\n", 3),
        ("Урок\n====\n\ndraft: true", 4),
        ("<!-- a -->\n---\ndraft: true\n---\n", 3),
        ("<!-- a\n\n```\nb -->\n%% c\nd %%\n\n+++\ndraft = true\n+++\n", 9),
        ("%% a %% ---\nчерновик: да\n---\n", 2),
        ("—\n\nЗаголовок: Вилки.\n\nЧерновик: пока да\n\n—\n", 5),
        ("--\nчерновик: ещё не готов\n--\n", 2),
        ("# Урок\n\nТекст с `%%`.\n\n```\na\n```\n\n---\ntitle: a\ndraft: true\n---\n", 11),
    ] {
        let (visibility, errors) = read(page);
        assert_eq!((visibility, errors.last()), (Visibility::Hidden, Some(&line)), "{page}");
    }
    let fences = [
        "--",
        "-",
        "—",
        "–",
        "—-",
        "----",
        "- - -",
        " ---",
        "\\---",
        "\u{200b}---",
        "___",
        "***",
        "++",
        "===",
        "---yaml",
    ];
    let pages = fences.map(|fence| format!("{fence}\nзаголовок: Вилки\nчерновик: да\n{fence}\nТекст"));
    check_all(pages, |visibility, errors| visibility == Visibility::Hidden && errors == [3]);
}

#[test]
fn a_sign_in_a_comment_at_the_top_hides_and_stops_at_its_line() {
    for (page, line) in [
        ("<!-- draft: true -->\n# Урок", 1),
        ("<!--draft:true-->", 1),
        ("%% черновик: да %%\n\nТекст.", 1),
        ("%% черновик: пока не готов %%", 1),
        ("%% Черновик %%", 1),
        ("%% не публиковать! %%", 1),
        ("<!-- a --> <!-- published: false -->", 1),
        ("# Урок %% скрыть: да %%", 1),
        ("# Урок\r\n\r\n%%\r\nспросить Петю\r\n    статус: черновик\r\n%%", 5),
        ("---\ntitle: a\n---\n\n<!-- draft: true -->", 5),
        ("<!--\n---\ndraft: true\n---\n-->\nТекст", 3),
    ] {
        assert_eq!(read(page), (Visibility::Hidden, vec![line]), "{page}");
    }
}

#[test]
fn other_comments_are_only_notes() {
    let pages = [
        "<!-- draft: false -->",
        "%% спросить Петю %%",
        "%% Черновик: запишите ходы %%",
        "%%\nЧерновик:\nпервый абзац\n%%",
        "%% для учителя: раздать листки %%",
        "%% секрет %%",
        "<!-- toc: false -->",
        "Текст.\n\n<!-- draft: true -->\n\n---\n",
        "`<!-- draft: true -->`",
        "```\n%% черновик: да %%\n```",
    ];
    check_all(pages, |visibility, errors| visibility == Visibility::Unstated && errors.is_empty());
}

#[test]
fn prose_and_code_are_published() {
    let pages = [
        "Черновик: запишите ходы",
        "# Урок\n\nЧерновик: запишите ходы.",
        "---\n\nЧерновик: запишите ходы\n\n---\n",
        "---\nЧерновик: запишите ходы\n\nТекст",
        "---\n\nОписание: игра для двоих\n\n---\n",
        "# Черновик\n\nЧерновик\n",
        "Черновик:\n\n- первый ход",
        "Черновик: нет",
        "Секрет: центр",
        "Опубликовано: вчера",
        "Тетрадь: черновик",
        "Статус: ничья",
        "Открыть: учебник",
        "Ничья: да",
        "Текст.\n\nчерновик: да",
        "# Урок\n\n## Что взять\n\nЧерновик: тетрадь",
        "Текст.\n\n---\n\nЧерновик: тетрадь",
        "Текст.\n\n***\nЧерновик: тетрадь",
        "`draft: true`",
        "---\n\n    ---\n    draft: true\n    ---\n",
        "---\n\nТак:\n\n    draft: true\n\n---\n",
        "Текст.\n\n---\n\n    draft: true",
        "```\n---\ndraft: true\n---\n```",
        "# Шапка\n\n````markdown\n```\n---\ndraft: true\n---\n```\n````",
        "~~~yaml\ndraft: true\n~~~",
        "    ---\n    draft: true\n    ---",
        "Так:\n\n    ---\n    draft: true\n    ---",
        "- ```\n  ---\n  draft: true\n  ---\n  ```",
        "> ```\n> ---\n> draft: true\n> ---\n> ```",
        "<pre>\n---\ndraft: true\n---\n</pre>",
        "---\n\nТак:\n\n```\n---\ndraft: true\n---\n```",
        "---\n\nТак:\n\n```\ndraft: true\n```\n\n---\n",
        "---\ntitle: a\n---\n```\n---\ndraft: true\n---\n```",
    ];
    check_all(pages, |visibility, errors| visibility == Visibility::Unstated && errors.is_empty());
}

#[test]
fn heads_of_other_tools_are_published() {
    let heads = "title: Draft|title: черновик|# draft: true\ntitle: a|description: >\n  draft: true|tags: [private]|\
        published: 2024-01-01|published: March 3, 2024|published:|password:|password: ''|expiryDate: ''|\
        visibility: public|доступ: для всех|status: done|status: published|status: in progress|статус: готово|publisher: Springer|share: true|\
        hide: [navigation, toc]|hide_title: true|hideMeta: true|hiddenInHomeList: true|nav_exclude: true|\
        cover:\n  image: a.png\n  hidden: true|sidebar:\n  hidden: true|params:\n  draft: false|\
        params:\n  math:\n    show: false|секрет: начните с центра|расписание: среда|подзаголовок: Вилки|\
        скрипт: a.js|slide: 3|video: a.mp4|header: a|wide: true|открыто: да|expert: true|печать: да|publishedAt: 2024-01-01";
    check_all(in_yaml(heads), |visibility, errors| visibility == Visibility::Unstated && errors.is_empty());
}

#[test]
fn a_page_may_say_that_it_is_published() {
    let heads =
        "draft: false|черновик: нет|published: true|publish: yes|скрыть: нет|draft: false\nhidden: false";
    check_all(in_yaml(heads), |visibility, errors| visibility == Visibility::Published && errors.is_empty());
}

#[test]
fn a_phrase_or_a_tag_about_hiding_stops_the_build() {
    let heads = "не для публикации: да|ученикам не показывать: да|закрыто: да|готово: нет|ready: false|share: false|\
        статус: скрыт от учеников|статус: не готово|status: unfinished|type: draft|tags: [a, draft]|теги: черновик";
    check_all(in_yaml(heads), |visibility, errors| visibility == Visibility::Hidden && errors == [2]);
    let heads = "готово: да|не для публикации: нет|открыто: да|статус: раскрыто|tags: [drafting]";
    check_all(in_yaml(heads), |visibility, errors| visibility != Visibility::Hidden && errors.is_empty());
}
