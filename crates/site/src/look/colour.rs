//! A colour, and its nearest shade that can be read on a given ground.

use std::fmt;

/// A little over the 4.5 that WCAG asks of text.
const READABLE: f64 = 4.6;
const STEPS: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour([u8; 3]);

impl Colour {
    const BLACK: Colour = Colour([0; 3]);
    const WHITE: Colour = Colour([u8::MAX; 3]);

    /// From `#rrggbb` or `#rgb`.
    pub(crate) fn parse(text: &str) -> Option<Colour> {
        let digits = text.strip_prefix('#')?.chars().map(|sign| sign.to_digit(16).map(|digit| digit as u8));
        match digits.collect::<Option<Vec<u8>>>()?[..] {
            [red, green, blue] => Some(Colour([red, green, blue].map(|digit| digit * 17))),
            [a, b, c, d, e, f] => Some(Colour([a * 16 + b, c * 16 + d, e * 16 + f])),
            _ => None,
        }
    }

    /// Itself, or else darkened or lightened just enough. Mixing with black or white keeps its hue.
    pub(crate) fn readable_on(self, grounds: &[Colour]) -> Colour {
        let worst =
            |colour: Colour| grounds.iter().map(|&ground| colour.contrast(ground)).fold(f64::MAX, f64::min);
        let limit = if worst(Colour::BLACK) > worst(Colour::WHITE) { Colour::BLACK } else { Colour::WHITE };
        let mut shades = (0..STEPS).map(|step| self.mixed(limit, f64::from(step) / f64::from(STEPS)));
        shades.find(|&shade| worst(shade) >= READABLE).unwrap_or(limit)
    }

    fn mixed(self, other: Colour, share: f64) -> Colour {
        let channel =
            |index: usize| f64::from(self.0[index]) * (1.0 - share) + f64::from(other.0[index]) * share;
        Colour(std::array::from_fn(|index| channel(index).round() as u8))
    }

    fn contrast(self, other: Colour) -> f64 {
        let [own, other] = [self, other].map(|colour| colour.luminance() + 0.05);
        own.max(other) / own.min(other)
    }

    fn luminance(self) -> f64 {
        let [red, green, blue] = self.0.map(|channel| match f64::from(channel) / 255.0 {
            dim @ ..=0.04045 => dim / 12.92,
            bright => ((bright + 0.055) / 1.055).powf(2.4),
        });
        0.2126 * red + 0.7152 * green + 0.0722 * blue
    }
}

impl fmt::Display for Colour {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(out, "#{red:02x}{green:02x}{blue:02x}")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn colour(text: &str) -> Colour {
        Colour::parse(text).unwrap()
    }

    #[test]
    fn contrast_is_that_of_wcag() {
        let on_white = |text: &str| (colour(text).contrast(Colour::WHITE) * 100.0).round();
        assert_eq!(["#000", "#767676", "#FF0000", "#fff"].map(on_white), [2100.0, 454.0, 400.0, 100.0]);
    }

    #[test]
    fn every_accent_gets_a_readable_shade_and_a_readable_one_is_kept() {
        for grounds in [["#faf6ec", "#fffefa"], ["#141c1a", "#1e2d29"]].map(|texts| texts.map(colour)) {
            for number in 0..0x1000 {
                let accent = colour(&format!("#{number:03x}"));
                let reads = |shade: Colour| grounds.iter().all(|&ground| shade.contrast(ground) >= READABLE);
                let shade = accent.readable_on(&grounds);
                assert!(reads(shade) && reads(accent) == (shade == accent), "{accent} became {shade}");
            }
        }
    }
}
