//! One row of a board, however people type it.

use engine::Mark;

pub(crate) type Row = [Option<Mark>; 3];

pub(crate) enum RowError {
    Sign(char),
    Length(usize),
}

/// Any space, the invisible ones that come with pasted text included.
pub(crate) fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// Whether the line only rules off two rows, like `---+---+---`. Three dashes are a row of empty cells.
pub(crate) fn is_rule(line: &str) -> bool {
    line.chars().all(|sign| matches!(sign, '-' | '+' | '|') || is_blank(sign))
        && (line.contains("-+")
            || line.contains("- +")
            || line.contains("--") && line.matches('-').count() > 3)
}

pub(crate) fn row(line: &str) -> Result<Row, RowError> {
    let fields: Vec<Vec<Option<Mark>>> = line.split('|').map(cells).collect::<Result<_, _>>()?;
    let written: Vec<Option<Mark>> = fields.concat();
    if let Ok(row) = Row::try_from(written.as_slice()) {
        return Ok(row);
    }
    // Between bars, an empty cell may be left blank.
    let inner = match fields.as_slice() {
        [before, inner @ .., after] if inner.len() == 3 && before.is_empty() && after.is_empty() => inner,
        all => all,
    };
    match inner {
        [a, b, c] if inner.iter().all(|field| field.len() <= 1) => {
            Ok([a, b, c].map(|field| field.first().copied().flatten()))
        }
        _ => Err(RowError::Length(written.len())),
    }
}

fn cells(text: &str) -> Result<Vec<Option<Mark>>, RowError> {
    let mut cells = Vec::with_capacity(3);
    for sign in text.chars().filter(|&sign| !is_blank(sign)) {
        match sign {
            'X' | 'x' | 'Х' | 'х' | '×' | '✕' | '✗' => cells.push(Some(Mark::X)),
            'O' | 'o' | 'О' | 'о' | '0' | '○' | '◯' => cells.push(Some(Mark::O)),
            '.' | '_' | '-' | '–' | '—' | '−' | '·' | '•' | '∙' | '⋅' | '*' | '□' => {
                cells.push(None)
            }
            // What a word processor makes of three dots.
            '…' => cells.extend([None; 3]),
            _ => return Err(RowError::Sign(sign)),
        }
    }
    Ok(cells)
}
