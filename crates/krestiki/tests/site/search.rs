//! What the search index holds, and what it must never hold.

use crate::helper::Site;

/// Every file of the index, as one text.
fn index(site: &Site) -> String {
    let names = site.files("dist/assets").into_iter().filter(|name| name.starts_with("search-"));
    names.map(|name| site.read(&format!("dist/assets/{name}"))).collect()
}

#[test]
fn search_is_off_by_default_and_leaves_no_trace() {
    let site = Site::page("# Вилка").settings("search = true").builds();
    assert!(index(&site).contains("вилк:"));
    let site = site.remove("content/site.toml").builds();
    for name in site.files("dist").iter().filter(|name| *name != "sw.js") {
        assert!(!name.contains("search") && !site.read(&format!("dist/{name}")).contains("search"), "{name}");
    }
    site.settings("search = 3").fails(&[("site.toml:1", "`search`")]);
}

#[test]
fn only_what_a_reader_sees_at_once_is_indexed() {
    let page = "# Урок

shown01 %% secret %% <!-- secret --> <span hidden>secret <span>secret</span> secret</span> sho**wn**02

> [!tip]- secret
> secret
> > [!note]
> > secret

> [!note] shown03
> shown04

<DETAILS><summary>secret</summary>

secret <details>secret</details> secret

## secret

```position
X . .
. . .
. . .
caption: secret
```

</DETAILS>

<div>shown05<script>'</div>secret'</script><style>.secret {}</style><input hidden>shown06</div>

```exercise
X X .
O O .
. . .
turn: X
caption: shown07
hint: secret
```

```worksheet
tasks: win 9
```

| shown08 | `shown09` |
| - | - |

## Ответы:

secret

### secret

secret

## shown10

shown11[^1]

[^1]: shown12
";
    let site = Site::new(&[
        ("index.md", page),
        ("draft.md", "---\ndraft: true\n---\n# secret"),
        ("404.md", "secret"),
    ])
    .settings("search = true");
    for command in ["build", "build --drafts"] {
        assert_eq!(site.run(command).code, Some(0));
        let index = index(&site);
        assert!(!index.contains("secret") && !index.contains("вариант") && !index.contains("c1:"), "{index}");
        (1..=12)
            .for_each(|number| assert!(index.contains(&format!("shown{number:02}:")), "{number}: {index}"));
    }
}

#[test]
fn a_spare_comma_among_the_headings_of_answers_hides_no_section() {
    let site = Site::page("# Урок\n\n## 1\n\nВилка").settings("search = true");
    let site = site.write("templates/strings/ru.toml", "[search]\nanswers = 'Ответы,'").builds();
    assert!(index(&site).contains("вилк:"));
}

#[test]
fn the_index_is_the_same_on_every_run() {
    let page =
        |site: Site, number: usize| site.write(&format!("content/{number}.md"), format!("вилка {number}"));
    let site = (0..100).fold(Site::new(&[]), page).settings("search = true").builds();
    let first = site.tree("dist");
    assert!(site.remove("dist").builds().tree("dist") == first);
}
