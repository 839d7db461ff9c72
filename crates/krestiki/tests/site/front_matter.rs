use crate::helper::{Site, html};

#[test]
fn yaml_and_toml_say_the_same() {
    for head in [
        "---\ntitle: \"Ход: 1\"\ndescription: О центре\ndraft: false\n---\n",
        "\n--- \n# Заметка\ntitle: 'Ход: 1'\ndescription: >\n  О\n  центре\norder:\n...\n",
        "+++\ntitle = \"Ход: 1\"\ndescription = \"\"\"\nО\nцентре\"\"\"\norder = -1\n+++\n",
    ] {
        Site::page(head.to_owned() + "Текст")
            .template("{{ page.title }}|{{ page.description }}|{{ page.content }}")
            .builds()
            .is("dist/index.html", "Ход: 1|О центре|<p>Текст</p>\n");
    }
}

#[test]
fn a_draft_leaves_no_trace() {
    let site = Site::new(&[("index.md", ""), ("secret.md", "# Secret")])
        .settings("base_url = \"https://example.org\"")
        .builds()
        .write("content/secret.md", "---\ndraft: true\n---\n# Secret\n[unfinished](nowhere.md)")
        .builds()
        .holds(&["index.html", "404.html", "sitemap.xml"]);
    for name in site.files("dist") {
        assert!(!site.read(&format!("dist/{name}")).to_lowercase().contains("secret"), "{name}");
    }
}

#[test]
fn text_between_rules_stays() {
    for markdown in ["Начало\n\n---\ntitle: Середина\n---\n\nКонец", "---\n\nСередина\n\n---\n\nКонец"]
    {
        let html = html(markdown);
        assert!(html.contains("<hr />") && html.contains("Середина") && html.contains("Конец"), "{html}");
    }
}

#[test]
fn mistakes_are_errors_at_their_lines() {
    for (markdown, line, words) in [
        ("---\ntitle: a\n\nТекст", 1, "never closed"),
        ("+++\ntitle = \"a\"\n---\n", 1, "never closed"),
        ("---\norder: 1\ntitel: a\n---\n", 3, "did you mean `title`?"),
        ("---\nTitle: a\n---\n", 2, "did you mean `title`?"),
        ("---\norder: 1\ntitle: Ход: 1\n---\n", 3, "not valid YAML"),
        ("---\ntitle:a\n---\n", 2, "`key: value`"),
        ("---\ntitle: a\ntitle: b\n---\n", 3, "given twice"),
        ("---\ntitle: [a, b]\n---\n", 2, "must be text"),
        ("---\norder: первый\n---\n", 2, "whole number"),
        ("\n+++\norder = 1\ntitle = «a»\n+++\n", 4, "not valid TOML"),
        ("---\nзаголовок: Правило: первое\n---\n", 2, "not valid YAML"),
        ("---\nТема: Урок 1: вилки\n---\n", 2, "not valid YAML"),
        ("---\nзагаловок: а\n---\n", 2, "did you mean `заголовок`?"),
        ("---\ntitle: a\nзаголовок: б\n---\n", 3, "given twice"),
        ("---\nпорядок: первый\n---\n", 2, "whole number"),
        ("---\nweight: 1.5\n---\n", 2, "whole number"),
        ("---\nЗаголовок: а\n\nТекст", 1, "never closed"),
        ("+++\norder = 1.5\n+++\n", 2, "whole number"),
    ] {
        Site::page(markdown).fails(&[(&format!("index.md:{line}"), words)]);
    }
}

#[test]
fn what_is_dropped_gets_a_warning() {
    Site::page("---\ntitle: Урок #1\ncolours:\n  - a\n---\n")
        .warns(&[("index.md:2", "for a comment"), ("index.md:3", "`colours` is ignored")]);
}

#[test]
fn any_valid_map_is_front_matter_and_usual_keys_pass_quietly() {
    for head in [
        "---\nавтор: Иван\n---\n",
        "---\nAuthor: Ivan\n\nDate: 2024-01-01\n---\n",
        "---\n# Для себя\nlayout: post\ntags: [a, b]\naliases:\n  - c\nfolder: d\npublished: 2024-01-01\n---\n",
        "---\nтеги:\n---\n",
        "+++\ndate = 2024-01-01\n[taxonomies]\ntags = [\"a\"]\n+++\n",
    ] {
        assert_eq!(html(&format!("{head}Текст")), "<p>Текст</p>\n");
    }
    Site::page("---\nУчитель: Иван\n---\n")
        .warns(&[("index.md:2", "`заголовок`")])
        .lacks("dist/index.html", &["Иван"]);
}

#[test]
fn russian_keys_and_weight_mean_what_ours_do() {
    let built = |head: &str| {
        Site::new(&[("index.md", ""), ("a.md", ""), ("b.md", &format!("---\n{head}\n---\n"))])
            .builds()
            .tree("dist")
    };
    let english = built("title: Ход\ndescription: О центре\norder: 1\nsingle_file: true");
    assert!(
        built("Заголовок: Ход\nописание: О центре\nпорядок: 1\nодним файлом: да\nчерновик: нет") == english
    );
    assert!(built("title: Ход\ndescription: О центре\nweight: 1\nодним_файлом: true") == english);
    assert!(built("weight: 1") != built("date: 1"));
}

#[test]
fn text_under_a_first_rule_stays_with_a_warning() {
    for text in [
        "\nПравило: ходят по очереди.\n",
        "\nОписание: ходят по очереди.\n",
        "# Урок\n\nПравило: ходят по очереди.",
        "Запомните самое главное правило: ходят по очереди.",
    ] {
        Site::page(format!("---\n{text}\n---\n"))
            .warns(&[("index.md:1", "could be front matter")])
            .has("dist/index.html", &["очереди"]);
    }
    Site::page("---\nТема: вилки\n\nТекст").warns(&[("index.md:1", "never closed")]);
}
