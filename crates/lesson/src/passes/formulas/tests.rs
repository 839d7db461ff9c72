use html5gum::{Token, Tokenizer};
use proptest::prelude::*;
use proptest::sample::select;

use super::*;

fn mathml(tex: &str, display: MathDisplay) -> Result<String, Dialect> {
    Formulas::default().mathml(tex, display)
}

/// The names of the elements and their attributes, and the text, as a browser reads them.
fn read(tex: &str) -> Option<(Vec<String>, String)> {
    let html = mathml(tex, MathDisplay::Inline).ok()?;
    let (mut markup, mut text) = (Vec::new(), String::new());
    let string = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    for Ok(token) in Tokenizer::new(&html) {
        match token {
            Token::StartTag(tag) => {
                markup.push(string(&tag.name));
                markup.extend(tag.attributes.keys().map(|name| format!("{}=", string(name))));
            }
            Token::EndTag(tag) => markup.push(format!("/{}", string(&tag.name))),
            Token::String(part) => text += &string(&part),
            other => panic!("{tex} gives {other:?} in {html}"),
        }
    }
    Some((markup, text))
}

#[test]
fn the_signs_in_a_name_show_as_typed() {
    for (tex, shown) in [
        (r"\operatorname{<i>a</i>}", "<i>a</i>"),
        (r"\operatorname*{a</mo><mo>b}", "a</mo><mo>b"),
        (r"\operatornamewithlimits{\lt i\gt\&lt;}", "<i>&lt;"),
        (r"\operatorname<", "<"),
    ] {
        assert_eq!(read(tex).unwrap(), (read(r"\operatorname{ab}").unwrap().0, shown.to_owned()), "{tex}");
    }
    // The converter would let this name run on past its braces.
    assert_eq!(read(r"{\operatorname\text{a}<i>}}"), None);
}

#[test]
fn a_relation_beside_a_name_is_written_as_any_other() {
    let html = |tex: &str| mathml(tex, MathDisplay::Inline).unwrap();
    for rest in [r"x < 1 \gt y", r"x \not< 1", r"x <= \text{<}\>1", r"x \ltimes y^<"] {
        assert_eq!(html(&format!(r"\operatorname{{sin}} {rest}")), html(&format!(r"\sin {rest}")));
    }
}

/// Each takes the author's text in place of its `@`.
const COPYING: [&str; 12] = [
    r"\operatorname{@}",
    r"\operatorname*{@}_1",
    r"\operatornamewithlimits{\text{@}}",
    r"\operatorname{\textbf{a}@}",
    r"\not\operatorname{a@}",
    r"\text{@}",
    r"\textbf{\textit{@}}",
    r"\color{red}\textsc{@}",
    r"\begin{align}1\tag{@}\end{align}",
    r"\begin{align}1\label{@}\end{align}",
    r"\def\a#1{\mbox{#1}}\boxed{\a{@}}",
    r"\pmod{\operatorname{@}}",
];

fn markup_as_text() -> impl Strategy<Value = String> {
    let pieces = [
        "<",
        ">",
        "/",
        "=",
        "\"",
        "'",
        ";",
        " ",
        "q",
        r"\lt ",
        r"\gt ",
        r"\&",
        r"\&lt;",
        r"\textless ",
        r"\And ",
        "<q>",
        "</mo><mo>",
        "</mtext>",
        "<mi>q</mi>",
        "<!--",
        "-->",
        " style=\"color:red\"",
        "\" onq=\"",
    ];
    prop::collection::vec(select(pieces.to_vec()), 1..6).prop_map(|pieces| pieces.concat())
}

fn tables_and_commands() -> impl Strategy<Value = String> {
    let pieces = r"a 1 я ой = & & \\ \\ ^ _ ' [ ] $ # \hline \color{red} \bf \displaystyle \over \limits \nolimits \sum
        \mathop \mathrm \mathbb \not \sqrt \frac \text \tag \boxed \middle| \big \operatorname \hat \sideset \, \pmod";
    let piece =
        select(pieces.split_whitespace().collect::<Vec<&str>>()).prop_map(|piece| format!("{piece} "));
    let around = r"{@} \left(@\right) \begin{matrix}@\end{matrix} \begin{array}{c|c}@\end{array} \begin{align}@\end{align}
        \begin{cases}@\end{cases} \begin{equation}@\end{equation} \substack{@} @";
    piece.prop_recursive(3, 12, 4, move |inner| {
        (select(around.split_whitespace().collect::<Vec<&str>>()), prop::collection::vec(inner, 0..5))
            .prop_map(|(around, inside)| around.replace('@', &inside.concat()))
    })
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..crate::properties::seeded() })]

    #[test]
    fn text_changes_no_markup(command in select(COPYING.to_vec()), text in markup_as_text()) {
        let plain = read(&command.replace('@', "ab")).unwrap().0;
        if let Some((markup, _)) = read(&command.replace('@', &format!("a{text}"))) {
            prop_assert_eq!(markup, plain);
        }
    }

    /// In tests a panic of the converter's is not caught, as it is not in WebAssembly.
    #[test]
    fn no_mix_of_tables_and_commands_panics(tex in tables_and_commands(), is_inline: bool) {
        let display = if is_inline { MathDisplay::Inline } else { MathDisplay::Block };
        prop_assert!(!mathml(&tex, display).unwrap_or_default().contains(" style="));
    }

    #[test]
    fn no_mix_of_commands_writes_an_element_of_the_authors(
        tex in r"(\\(operatorname|mathrm|mathbf|mathop|mathrel|mathord|text|not|big|hat|pmod|sqrt|mod) ?|[_^]|\{<q>\}|<q>|\{\\lt q onq=1\\gt\}|\\&|[<>q]){1,6}",
    ) {
        if let Some((markup, _)) = read(&tex) {
            prop_assert!(!markup.iter().any(|name| name.starts_with(['q', '<']) || name == "onq="), "{markup:?}");
        }
    }
}
