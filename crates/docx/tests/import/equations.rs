//! Equations become formulas that the site reads.

use crate::word::{Word, paragraph, run};
use crate::{check, html};

/// `{text}` is a run, and each tag gets its prefix.
fn equation(short: &str) -> String {
    let tags = short.replace('<', "<m:").replace("<m:/", "</m:").replace(" val=", " m:val=");
    format!("<m:oMath>{}</m:oMath>", tags.replace('{', "<m:r><m:t>").replace('}', "</m:t></m:r>"))
}

#[test]
fn each_structure_is_typeset() {
    for (short, tex) in [
        ("<f><num>{9!}</num><den>{2}</den></f>", r"\frac{9!}{2}"),
        ("<sSup><e>{3}</e><sup>{9}</sup></sSup>{≤n×2}", "3^{9}≤n×2"),
        ("<sSubSup><e>{C}</e><sub>{9}</sub><sup>{k}</sup></sSubSup>", "C_{9}^{k}"),
        ("<borderBox><e>{x}</e></borderBox>", r"\boxed{x}"),
        ("<sPre><sub>{1}</sub><sup/><e>{x}</e></sPre>", "{}_{1}^{}x"),
        ("<rad><deg/><e>{x}</e></rad><rad><deg>{3}</deg><e>{y}</e></rad>", r"\sqrt{x}\sqrt[{3}]{y}"),
        ("<nary><naryPr><chr val='∑'/></naryPr><sub>{k=1}</sub><sup/><e>{k}</e></nary>", r"\sum_{k=1}{k}"),
        (
            "<d><e><f><fPr><type val='noBar'/></fPr><num>{9}</num><den>{4}</den></f></e></d>",
            r"\left(\genfrac{}{}{0pt}{}{9}{4}\right)",
        ),
        (
            "<d><dPr><begChr val='|'/><endChr val=''/></dPr><e><eqArr><e>{x&amp;=1}</e><e>{y&amp;=2}</e></eqArr></e></d>",
            r"\left\vert \begin{aligned}x&=1\\ y&=2\end{aligned}\right.",
        ),
        (
            "<m><mr><e>{1}</e><e>{2}</e></mr><mr><e>{[3]}</e><e/></mr></m>",
            r"\begin{matrix}1&2\\ \lbrack 3\rbrack &\end{matrix}",
        ),
        (
            "<func><fName><limLow><e>{lim}</e><lim>{n→∞}</lim></limLow></fName><e>{a}</e></func>",
            r"\underset{n→∞}{\lim }{a}",
        ),
        ("<func><fName>{tg}</fName><e>{α}</e></func>", r"\operatorname{tg}{α}"),
        (
            "<acc><e>{x}</e></acc><bar><e>{y}</e></bar><groupChr><e>{z}</e></groupChr>",
            r"\hat{x}\underline{y}\underbrace{z}",
        ),
        ("{P(ничья) &lt;50%#$_\\^~'}", r"P(\text{ничья})~\lt 50\%\#\$\_\backslash \hat{}\sim ′"),
    ] {
        let page = check(Word::new(&paragraph("", &equation(short))), &format!("${tex}$"), &[]);
        assert!(html(&page.markdown).contains("<math"), "{tex}");
    }
}

#[test]
fn a_formula_is_not_confused_with_its_neighbours() {
    let inside = [run("", "$"), equation("{a}"), equation("{3, или 4}"), run("", "5")].concat();
    let page = docx::import(&Word::new(&paragraph("", &inside)).bytes(), "a").unwrap();
    assert_eq!(html(&page.markdown).matches("<math").count(), 2, "{}", page.markdown);
    check(
        Word::new(&paragraph("", &format!("<m:oMathPara>{}</m:oMathPara>", equation("{x}")))),
        "$$x$$",
        &[],
    );
}
