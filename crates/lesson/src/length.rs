//! Lengths as pandoc, HTML and SVG write them.

const PIXELS_IN: [(&str, f32); 6] =
    [("in", 96.0), ("cm", 37.8), ("mm", 3.78), ("pt", 1.333), ("px", 1.0), ("", 1.0)];

/// What an author asks of a picture.
#[derive(Clone, Copy)]
pub(crate) enum Width {
    Pixels(u32),
    /// Of the column.
    PerCent(u32),
}

impl Width {
    pub(crate) fn parse(length: &str) -> Option<Width> {
        match length.strip_suffix('%') {
            Some(share) => css_pixels(share).map(Width::PerCent),
            None => css_pixels(length).map(Width::Pixels),
        }
    }
}

/// `None` for zero, and for a length that depends on its surroundings.
pub fn css_pixels(length: &str) -> Option<u32> {
    let in_unit =
        |(unit, pixels): (&str, f32)| Some(length.strip_suffix(unit)?.parse::<f32>().ok()? * pixels);
    PIXELS_IN.into_iter().find_map(in_unit).map(|pixels| pixels.round() as u32).filter(|&pixels| pixels > 0)
}
