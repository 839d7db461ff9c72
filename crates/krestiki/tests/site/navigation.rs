use crate::helper::{Site, values};

const FIRST: &str = "---\norder: 1\n---\n";
const SECOND: &str = "---\norder: 2\n---\n";

fn urls(list: &str) -> String {
    format!("{{% for link in page.{list} %}}{{{{ link.url }}}} {{% endfor %}}")
}

#[test]
fn pages_with_an_order_come_first_and_the_rest_sort_as_people_expect() {
    let names = ["index.md", "я.md", "ё.md", "Ж.md", "10.md", "2.md"];
    Site::new(&names.map(|name| (name, "")))
        .write("content/b.md", SECOND)
        .write("content/z/index.md", FIRST)
        .template("{% for link in page.children %}{{ link.title }} {% endfor %}")
        .builds()
        .is("dist/index.html", "z b 2 10 ё Ж я ");
}

#[test]
fn previous_and_next_walk_through_the_folders_of_one_language() {
    Site::new(&[("index.md", ""), ("a/index.md", ""), ("a/b.md", ""), ("c.md", ""), ("b.en.md", "")])
        .template("{% if page.previous %}{{ page.previous.url }}{% endif %}|{% if page.next %}{{ page.next.url }}{% endif %}")
        .builds()
        .is("dist/index.html", "|a/index.html")
        .is("dist/a/b.html", "index.html|../c.html")
        .is("dist/c.html", "a/b.html|")
        .is("dist/en/b.html", "index.html|");
}

#[test]
fn the_trail_names_each_index_page_above() {
    Site::new(&[("index.md", ""), ("a/index.md", ""), ("a/b/c.md", "")])
        .template(&urls("trail"))
        .builds()
        .is("dist/a/b/c.html", "../../index.html ../index.html index.html ");
}

#[test]
fn the_language_switch_leads_to_the_translation_or_else_the_front_page() {
    Site::new(&[("index.md", ""), ("a.md", ""), ("b.md", ""), ("index.en.md", ""), ("a.en.md", "")])
        .template(&urls("languages"))
        .builds()
        .is("dist/a.html", "en/a.html a.html ")
        .is("dist/b.html", "en/index.html b.html ")
        .is("dist/en/a.html", "a.html ../a.html ");
}

#[test]
fn the_contents_list_the_sections() {
    Site::page("# Урок\n## Один\n### Два\n#### Три\n## Один")
        .template(&urls("toc"))
        .builds()
        .is("dist/index.html", "#один #два #один-1 ");
}

#[test]
fn a_page_does_not_grow_with_the_site() {
    let [small, large] = [40, 400].map(|count| {
        let add = |site: Site, number| site.write(&format!("content/{number}.md"), "");
        (0..count).fold(Site::page(""), add).builds().read("dist/7.html")
    });
    assert_eq!(small, large);
}

#[test]
fn the_stock_theme_leads_from_the_front_page_to_every_page_and_nowhere_else() {
    let names = ["index.md", "a/index.md", "a/b.md", "c/d/e.md", "index.en.md", "a/b.en.md"];
    let site = Site::new(&names.map(|name| (name, ""))).builds();
    let mut reached = vec![site.path("dist/index.html").canonicalize().unwrap()];
    let mut visited = 0;
    while let Some(page) = reached.get(visited).cloned() {
        visited += 1;
        for url in values(&std::fs::read_to_string(&page).unwrap(), "href") {
            if url.ends_with(".html") {
                let target = page.with_file_name(url).canonicalize().unwrap();
                reached.extend((!reached.contains(&target)).then_some(target));
            }
        }
    }
    let listings = ["c", "c/d", "en/a"];
    assert_eq!(reached.len(), names.len() + listings.len());
}

#[test]
fn the_menu_stops_before_it_outgrows_a_line() {
    let long = format!("# {}", "я".repeat(70));
    Site::new(&[("index.md", ""), ("a.md", "# A"), ("b.md", &long), ("c.md", "# C")])
        .template("{% for link in page.menu %}{{ link.title }}{% endfor %}")
        .builds()
        .is("dist/index.html", "A");
}
