//! Formulas of several lines: environments, and `\\` outside them.

use super::rewrite::{Writer, Written};
use super::tokens::Refusal;
use super::tree::{Tex, argument, option, spelled, trimmed};

/// Short rows are filled up, so a few bytes could ask for many cells.
const MOST_CELLS: usize = 2_500;

struct Row<'t, 'a> {
    /// The rule above it, or nothing.
    rule: &'a str,
    cells: Vec<&'t [Tex<'a>]>,
}

/// A table as the converter has it.
#[derive(Default)]
struct Table<'s> {
    name: &'s str,
    /// Those of an array.
    columns: Option<String>,
    /// Whether its lines are equations, which may have tags.
    has_tags: bool,
    is_numbered: bool,
}

impl Writer<'_> {
    /// A whole formula, or the like, with its tag.
    pub(super) fn equation(&mut self, body: &[Tex], is_numbered: bool) -> Written {
        self.lines(body)?;
        self.tex.extend(self.numbers.end_line(is_numbered));
        Ok(())
    }

    /// A row that may break lines.
    pub(super) fn lines(&mut self, body: &[Tex]) -> Written {
        if !body.iter().any(|tex| tex.text() == "\\\\") {
            return self.row(body);
        }
        let rows = rows(body);
        let has_tags = body.iter().filter(|tex| tex.text() == "\\tag").count() > 1;
        let (name, columns) = match &rows[..] {
            _ if rows.iter().any(|row| row.cells.len() > 1) => ("aligned", None),
            [only] => return self.row(only.cells[0]),
            _ if self.is_inline => ("array", Some("l".to_owned())),
            _ => ("darray", Some("c".to_owned())),
        };
        self.table(&Table { name, columns, has_tags, is_numbered: false }, &rows)
    }

    pub(super) fn environment(&mut self, name: &str, at: usize, mut body: &[Tex]) -> Written {
        self.mark(at);
        let stem = name.trim_end_matches('*');
        let is_numbered = name == stem;
        let equations = |name: &'static str, columns: Option<&str>| Table {
            name,
            columns: columns.map(str::to_owned),
            has_tags: true,
            is_numbered,
        };
        if matches!(stem, "alignat" | "alignedat") {
            argument(&mut body);
        }
        let table = match stem {
            "equation" | "multline" => return self.equation(body, is_numbered),
            "displaymath" | "math" => return self.group("", body),
            "align" | "alignat" | "flalign" => equations("aligned", None),
            "eqnarray" => equations("darray", Some("rcl")),
            "gather" => equations("darray", Some("c")),
            "split" | "alignedat" => Table { name: "aligned", ..Table::default() },
            "array" | "darray" | "subarray" => {
                option(&mut body);
                let mut after = body;
                let mut columns = columns(argument(&mut after).map(Tex::contents).unwrap_or_default())?;
                // Browsers' typesetters forgive an array with no columns named.
                if columns.is_empty() {
                    columns += "c";
                    after = if matches!(trimmed(body), [Tex::Group(_), ..]) { after } else { body };
                }
                body = after;
                Table { name: stem, columns: Some(columns), ..Table::default() }
            }
            "smallmatrix" => Table { name: "subarray", columns: Some("c".to_owned()), ..Table::default() },
            _ if body.iter().any(is_rule) => return self.ruled_matrix(stem, at, body),
            _ if stem.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
                if !is_numbered {
                    option(&mut body);
                }
                Table { name: stem, ..Table::default() }
            }
            _ => return Err(Refusal::Unreadable(at)),
        };
        self.table(&table, &rows(body))
    }

    /// The converter has rules only in an array.
    fn ruled_matrix(&mut self, name: &str, at: usize, body: &[Tex]) -> Written {
        let (open, close) = match name {
            "matrix" | "aligned" | "gathered" => (".", "."),
            "pmatrix" => ("(", ")"),
            "bmatrix" => ("[", "]"),
            "Bmatrix" => ("\\{", "\\}"),
            "vmatrix" => ("|", "|"),
            "Vmatrix" => ("\\|", "\\|"),
            "cases" => ("\\{", "."),
            _ => return Err(Refusal::Unreadable(at)),
        };
        self.tex.extend(["\\left", open]);
        self.table(&Table { name: "array", columns: Some("c".to_owned()), ..Table::default() }, &rows(body))?;
        self.tex.extend(["\\right", close]);
        Ok(())
    }

    fn table(&mut self, table: &Table, rows: &[Row]) -> Written {
        let columns = table.columns.as_deref().unwrap_or_default();
        let is_ruled = columns.contains(['|', ':']) || rows.iter().any(|row| !row.rule.is_empty());
        let mut width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
        if is_ruled {
            width = width.max(columns.matches(['l', 'c', 'r']).count());
        }
        if width * rows.len() > MOST_CELLS {
            return Err(Refusal::Huge);
        }
        self.tex.extend(["\\begin{", table.name, "}"]);
        self.tex.extend(table.columns.iter().flat_map(|columns| ["{", columns, "}"]));
        for (index, row) in rows.iter().enumerate() {
            self.tex.extend([if index > 0 { "\\\\ " } else { "" }, row.rule, " "]);
            // The row after a closing rule only carries that rule, and has no height.
            let is_closing = index + 1 == rows.len() && row.is_empty();
            let written = if is_ruled { width } else { row.cells.len() };
            for column in 0..written {
                self.tex += if column > 0 { "&" } else { "" };
                let cell = trimmed(row.cells.get(column).copied().unwrap_or_default());
                if cell.is_empty() && is_ruled && !is_closing {
                    // A board's empty cell is as large as the others.
                    self.tex += "\\phantom{X}";
                } else if !cell.iter().all(is_plain) {
                    // Without braces a command or a script could take in the cell's edge, at which the converter panics.
                    // With nothing before it in its group, a sign such as `=` would lose its spacing.
                    self.group(if column % 2 == 1 && table.name == "aligned" { "{}" } else { "" }, cell)?;
                } else {
                    self.row(cell)?;
                }
            }
            if table.has_tags
                && let Some(tag) = self.numbers.end_line(table.is_numbered)
            {
                self.tex.extend([&"&".repeat(width + 1 - written), tag.as_str()]);
            }
        }
        self.tex.extend(["\\end{", table.name, "}"]);
        Ok(())
    }
}

impl Row<'_, '_> {
    fn is_empty(&self) -> bool {
        matches!(self.cells[..], [[]])
    }
}

fn rows<'t, 'a>(body: &'t [Tex<'a>]) -> Vec<Row<'t, 'a>> {
    let mut rows: Vec<Row> = Vec::new();
    for mut line in body.split(|tex| tex.text() == "\\\\") {
        let mut after_gap = line;
        let is_length =
            |gap: String| ["pt", "em", "ex", "mm", "cm", "px"].iter().any(|unit| gap.ends_with(unit));
        if !rows.is_empty() && option(&mut after_gap).is_some_and(is_length) {
            line = after_gap;
        }
        let mut rule = "";
        line = trimmed(line);
        while let Some(first) = line.first().filter(|first| is_rule(first)) {
            (rule, line) = (first.text(), trimmed(&line[1..]));
        }
        rows.push(Row { rule, cells: line.split(|tex| tex.text() == "&").collect() });
    }
    if rows.len() > 1 {
        rows.pop_if(|last| last.is_empty() && last.rule.is_empty());
    }
    rows
}

fn is_plain(tex: &Tex) -> bool {
    tex.text().starts_with(|sign: char| sign.is_ascii_alphanumeric() || " +-=,.()".contains(sign))
}

fn is_rule(tex: &Tex) -> bool {
    matches!(tex.text(), "\\hline" | "\\hdashline")
}

/// An array's columns, with `*{3}{c|}` written out, and without widths and fillers.
fn columns(mut rest: &[Tex]) -> Result<String, Refusal> {
    let mut written = String::new();
    while let Some(tex) = argument(&mut rest) {
        match tex.text() {
            "*" => {
                let mut next = || argument(&mut rest).map(Tex::contents).unwrap_or_default();
                let (times, repeated) = (spelled(next()).parse().unwrap_or(1), columns(next())?);
                if written.len().saturating_add(repeated.len().saturating_mul(times)) > MOST_CELLS {
                    return Err(Refusal::Huge);
                }
                written += &repeated.repeat(times);
            }
            "p" | "m" | "b" => written += "l",
            sign @ ("l" | "c" | "r" | "|" | ":") => written += sign,
            _ => {}
        }
    }
    Ok(written)
}
