//! One row of a board, however people type it.

use engine::Mark;

pub(crate) type Row = [Option<Mark>; 3];

pub(crate) enum RowError {
    Sign(char),
    Length(usize),
    /// Its number is another row's.
    Misnumbered,
}

/// Any space, the invisible ones that come with pasted text included.
pub(crate) fn is_blank(sign: char) -> bool {
    sign.is_whitespace() || matches!(sign, '\u{200b}' | '\u{2060}' | '\u{feff}')
}

/// What a phone may put after an emoji.
pub(crate) fn is_variation_selector(sign: char) -> bool {
    matches!(sign, '\u{fe0e}' | '\u{fe0f}')
}

/// A line of coordinates above or below a grid.
pub(crate) enum Edge {
    Right,
    /// А, Б, В: its «В» would be read as the middle column.
    Russian,
    Wrong,
}

pub(crate) fn edge(line: &str) -> Option<Edge> {
    let signs = line.chars().filter(|&sign| !is_blank(sign) && sign != '|');
    signs.clone().next().filter(|&first| matches!(first, 'a' | 'A' | 'а' | 'А' | 'c' | 'C' | '1'))?;
    let signs: String = signs.take(4).flat_map(char::to_lowercase).collect();
    match signs.as_str() {
        // The second is in Cyrillic look-alikes.
        "abc" | "авс" => Some(Edge::Right),
        "абв" => Some(Edge::Russian),
        "123" | "cba" => Some(Edge::Wrong),
        _ => None,
    }
}

/// Whether the line only rules off two rows, like `---+---+---`. Three dashes are a row of empty cells.
pub(crate) fn is_rule(line: &str) -> bool {
    line.chars().all(|sign| matches!(sign, '-' | '+' | '|' | ':') || is_blank(sign))
        && (line.contains("-+")
            || line.contains("- +")
            || line.contains(":-")
            || line.contains("--") && line.matches('-').count() > 3)
}

/// `number` is the row's own, from 1. It may stand at either end of the line.
pub(crate) fn row(line: &str, number: usize) -> Result<Row, RowError> {
    let is_number = |sign: char| matches!(sign, '1'..='3');
    let inner = line.trim_matches(|sign: char| is_blank(sign) || sign == '|');
    let (before, after) = (inner.starts_with(is_number), inner.ends_with(is_number));
    let mut rest = line;
    if before && let Some((_, cells)) = rest.split_once(is_number) {
        rest = [". ", ")"].iter().find_map(|stop| cells.strip_prefix(stop)).unwrap_or(cells);
    }
    if after && let Some((cells, _)) = rest.rsplit_once(is_number) {
        rest = cells;
    }
    // A bar beside a number may be the edge of the grid, or follow a blank cell.
    let rest = rest.trim_matches(is_blank);
    let unbarred = [rest.strip_prefix('|').filter(|_| before), rest.strip_suffix('|').filter(|_| after)];
    let row =
        unbarred.into_iter().flatten().fold(bare_row(rest), |row, rest| row.or_else(|_| bare_row(rest)))?;
    let is_own = inner
        .chars()
        .filter_map(|sign| sign.to_digit(10))
        .all(|digit| digit == 0 || digit as usize == number);
    if is_own { Ok(row) } else { Err(RowError::Misnumbered) }
}

fn bare_row(line: &str) -> Result<Row, RowError> {
    if !line.contains('|') {
        return Row::try_from(cells(line)?).map_err(|written| RowError::Length(written.len()));
    }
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
    for sign in text.chars().filter(|&sign| !is_blank(sign) && !is_variation_selector(sign)) {
        match sign {
            // What a word processor makes of three dots.
            '…' => cells.extend([None; 3]),
            _ => cells.push(cell(sign)?),
        }
    }
    Ok(cells)
}

fn cell(sign: char) -> Result<Option<Mark>, RowError> {
    match sign {
        'X' | 'x' | 'Х' | 'х' | '×' | '✕' | '✗' | '❌' | '✖' => Ok(Some(Mark::X)),
        'O' | 'o' | 'О' | 'о' | '0' | '○' | '◯' | '⭕' => Ok(Some(Mark::O)),
        '.' | '_' | '-' | '–' | '—' | '−' | '·' | '•' | '∙' | '⋅' | '*' | '□' | '⬜' | '◻' | '⬛' => {
            Ok(None)
        }
        _ => Err(RowError::Sign(sign)),
    }
}

/// Whether a grid may have this sign for one cell.
pub fn is_cell(sign: char) -> bool {
    cell(sign).is_ok()
}
