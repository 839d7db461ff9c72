//! Formulas as they are written for Obsidian, KaTeX and MathJax, and the prices that look like them.

use crate::helper::{Site, html};

/// The page's text, with each formula's in `⟦ ⟧`.
fn shown(markdown: &str) -> String {
    let html = html(markdown).replace("</math>", "⟧").replace("<math", "⟦<");
    let text: String =
        html.split('<').map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text)).collect();
    text.replace('\u{2061}', "").split_whitespace().collect::<Vec<&str>>().join(" ")
}

/// The cases are the paragraphs of one page.
#[track_caller]
fn show(cases: &[(&str, &str)]) {
    let page: Vec<&str> = cases.iter().map(|(markdown, _)| *markdown).collect();
    let all = shown(&page.join("\n\n¶\n\n"));
    let expected: Vec<&str> = cases.iter().map(|(_, text)| *text).collect();
    assert_eq!(all.split('¶').map(str::trim).collect::<Vec<&str>>(), expected);
}

#[test]
fn the_lines_of_a_formula_are_not_markdown() {
    show(&[
        ("$$\na\n=\nb\n+ c\n- d\n$$", "⟦a=b+c−d⟧"),
        ("So $$a\n=\nb$$ holds", "So ⟦a=b⟧ holds"),
        ("- one\n  $$\n  a\n  - b\n  $$\n- two", "one ⟦a−b⟧ two"),
        ("1. one\n$$\na\n+ b\n$$\n2. two", "one ⟦a+b⟧ two"),
        ("> > $$\n> > a\n> > > b\n> >\n> > = c\n> > $$", "⟦a&gt;b=c⟧"),
        ("$$\na\n\n    = b\n$$", "⟦a=b⟧"),
        ("```\n$$\n=\n$$\n```", "$$ = $$"),
        ("`$$` and `$$`", "$$ and $$"),
        ("- Cafe $$\n- Bar $$", "Cafe $$ Bar $$"),
        ("$$\n\nNever closed.\n\n$$\nx\n$$", "$$ Never closed. ⟦x⟧"),
    ]);
}

#[test]
fn prices_stay_text_beside_formulas() {
    let prices = [
        "$3, или 4$",
        "$3 or 4$",
        "5$ и 6$",
        "5 $ и 6 $",
        "от $ 5 до $ 10",
        "$ 5, $ 10",
        "$5-$10",
        "$3 за штуку",
        "50 000$.",
        "US$5 и 7$",
        "$HOME/$USER",
    ];
    for (after, shown_after) in [("", ""), (", и $x^2$", ", и ⟦x2⟧"), (" ($n$) и $ y $", " (⟦n⟧) и ⟦y⟧")]
    {
        let cases = prices.map(|price| (format!("{price}{after}"), format!("{price}{shown_after}")));
        show(&cases.each_ref().map(|(markdown, text)| (markdown.as_str(), text.as_str())));
    }
    show(&[
        ("$2 + 2 = 4$, $3, 4$, $2 sin 3$", "⟦2+2=4⟧, ⟦3,4⟧, ⟦2sin3⟧"),
        ("3$\\times$3, 10$^2$, $n$-й", "3⟦×⟧3, 10⟦2⟧, ⟦n⟧-й"),
        ("$ x $, $a + b $ и $ \\alpha$", "⟦x⟧, ⟦a+b⟧ и ⟦α⟧"),
        ("$5, see `a$`", "$5, see a$"),
    ]);
}

#[test]
fn the_usual_commands_work() {
    show(&[
        (r"$\boxed{x}\textcolor{red}{y}\color{#08f}z$", "⟦xyz⟧"),
        (r"$\mbox{если $x$ и a_b} 50%$", "⟦если x и a_b50%⟧"),
        (r"$\tg x \ctg x \sh x \alpha*2$", "⟦tgxctgxshxα∗2⟧"),
        (r"$x при y$", "⟦x при y⟧"),
        (r"$\cup\limits_i \mathop{E}\limits_j \max\limits_k \sum\limits_{\substack{a\\b}}$", "⟦∪iEjmaxk∑ab⟧"),
        (r"$\big<a\big> \Big|\limits_0 f^' \hspace{2px} \root 3 \of x$", "⟦⟨a⟩|0f′x3⟧"),
        (r"$\color{DarkViolet} \operatorname{\mathbb{E}} \bbox[red]{\Q}$", "⟦𝔼ℚ⟧"),
        (r"$\begin{pmatrix}a\\\hline b\end{pmatrix} \begin{array}{}c\end{array}$", "⟦(ab)c⟧"),
        (r"$\left< a \right>$", "⟦⟨a⟩⟧"),
        (r"$\begin{matrix}\color{red}1&2\\3&\bf 4\end{matrix}$", "⟦123𝟒⟧"),
        (r"$$\begin{split}a&=b\\[2pt]&=c\\\end{split}$$", "⟦a=b=c⟧"),
    ]);
    assert!(html(r"$\widetilde{ab}$").contains("<mover"));
    assert_eq!(html(r"$$a \\ b \\$$").matches("<mtr>").count(), 2);
    Site::page(format!("${}1$", r"\alpha_1 + \beta^2 + ".repeat(150))).builds();
}

#[test]
fn equations_are_numbered_through_the_page() {
    show(&[
        (r"$\eqref{last}$", "⟦(3)⟧"),
        (r"$$x \tag{1а}$$", "⟦x(1а)⟧"),
        (r"$$\begin{equation}x\end{equation}$$", "⟦x(1)⟧"),
        (r"$$\begin{align}a&=b\\&=c\notag\\&=d\tag*{*}\end{align}$$", "⟦a=b(2)=c=d*⟧"),
        (r"$$\begin{gather}a\label{last}\end{gather}$$", "⟦a(3)⟧"),
        (r"$$\begin{align*}a&=b\end{align*}$$", "⟦a=b⟧"),
    ]);
}

#[test]
fn a_defined_command_holds_for_the_rest_of_its_page() {
    show(&[
        (r"$$\newcommand{\pair}[2][0]{(#1;#2)} \def\twice#1{#1#1} \DeclareMathOperator*{\val}{val}$$", ""),
        (r"$\pair a \pair[1]{\twice b} \val_x$", "⟦(0;a)(1;bb)valx⟧"),
        (r"$\let\old\alpha \renewcommand\alpha{\old\old}\alpha$", "⟦αα⟧"),
    ]);
    Site::new(&[("index.md", r"$\def\a{1}\a$"), ("b.md", r"$\a$")]).warns(&[("b.md:1", "no command `\\a`")]);
    for endless in [r"\def\a{\a}\a", r"\def\a{\a\a}\a", r"\def\a#1{\a{#1#1}}\a x"] {
        Site::page(format!("${endless}$")).warns(&[("index.md:1", "too long or deep")]);
    }
}

#[test]
fn a_fault_is_shown_in_the_authors_own_words() {
    Site::page("$$\na\n=\n\\boxed{b} x^1^2\n$$\n\n$ \\foo $")
        .warns(&[("index.md:1", "at `^2`"), ("index.md:7", "`\\foo`")])
        .has("dist/index.html", &["$ \\foo $"]);
}

#[test]
fn headings_and_titles_are_typeset_wherever_they_show() {
    let square = "<math><msup><mi>x</mi><mn>2</mn></msup></math>";
    let site = Site::new(&[
        ("index.md", "# Home"),
        ("a.md", "# Curve $x^2$\n## One $x^2$\n## Two $ y $\n## $\\frac{a+b}{2}$"),
        ("b.md", "---\ntitle: '*Root* <b> $\\sqrt{2}$ for $5'\n---\nText"),
        ("c.md", "# Last"),
    ])
    .settings("base_url = \"https://example.org/\"")
    .builds()
    .has("dist/a.html", &["<title>Curve x² ", "content=\"Curve x²\"", "id=\"two--y-\""])
    .has("dist/a.html", &[&format!("<a href=\"#one-x2\"><span>One {square}</span></a>")])
    .has("dist/b.html", &["<title>*Root* &lt;b&gt; √2 for $5", "<h1>*Root* &lt;b&gt; <math><msqrt>"])
    .has("dist/b.html", &[&format!("<b>Curve {square}</b>"), &format!("<span>Curve {square}</span>")])
    .has("dist/index.html", &[&format!("<b>Curve {square}</b>"), "assets/formulas."]);
    assert_eq!(site.read("dist/a.html").matches("<h1").count(), 1);
    site.template("{% for entry in page.toc %}{{ entry.title }};{% endfor %}")
        .builds()
        .has("dist/a.html", &["One x²;Two y;(a + b)/2;"]);
}

#[test]
fn only_a_page_with_a_formula_loads_their_styles() {
    Site::new(&[("index.md", "`code` for $5"), ("a.md", "$x$")])
        .builds()
        .has("dist/a.html", &["assets/formulas."])
        .lacks("dist/index.html", &["assets/formulas."]);
}
