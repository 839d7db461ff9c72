//! Pictures, and the shapes, text boxes and objects that a page cannot have.

use picture::{Framing, WHOLE};
use problem::kinds::Loss;

use super::{Read, Reader};
use crate::model::{Block, Format, Piece};
use crate::xml::{self, Element, Node};

const UNITS_IN_PIXEL: f64 = 9525.0;
const UNITS_IN_DEGREE: f64 = 60_000.0;

/// A picture as the document places it. Lengths are in pixels.
struct Placed<'a> {
    relation: Option<&'a str>,
    description: &'a str,
    /// The shares that are cut from the left, top, right and bottom. `None` if the crop is no such rectangle.
    cuts: Option<[f64; 4]>,
    size: Option<(f64, f64)>,
    degrees: f64,
    flips: [bool; 2],
}

impl<'a> Reader<'a> {
    pub(super) fn drawing(&mut self, drawing: Node<'a>) -> Read {
        for frame in drawing.elements() {
            let (about, data) = (frame.child("docPr"), frame.child("graphic").child("graphicData"));
            if about.is_set("hidden") {
                self.lose(Loss::Hidden);
            } else if let Some(picture) = data.child("pic") {
                self.picture(placed(frame, picture))?;
            } else if data.child("chart").is_some() {
                self.lose(Loss::Chart);
            } else {
                self.shapes(frame, data.child("wsp").is_some())?;
            }
        }
        Ok(())
    }

    /// In VML, which older files use and embedded objects still do.
    pub(super) fn old_drawing(&mut self, drawing: Node<'a>) -> Read {
        if let Some(object) = drawing.child("OLEObject").or(drawing.child("objectEmbed")) {
            let program = object.get("ProgID").or(object.get("progId")).unwrap_or_default();
            let is_equation = program.contains("Equation") || program.contains("Math");
            self.lose(if is_equation { Loss::OldEquation } else { Loss::Object });
            return Ok(());
        }
        for shape in drawing.elements().filter(|shape| shape.name() != "shapetype" && !shape.is_set("hr")) {
            if is_hidden(shape) {
                self.lose(Loss::Hidden);
            } else if let Some(image) = shape.child("imagedata").filter(|image| image.get("id").is_some()) {
                self.picture(placed_in_vml(shape, image))?;
            } else {
                self.shapes(shape, shape.name() != "group")?;
            }
        }
        Ok(())
    }

    /// Only their words are kept. A picture among shapes is not, as a shape may be there to cover a part of it.
    fn shapes(&mut self, shapes: Node<'a>, is_single: bool) -> Read {
        let mut has_words = false;
        for text_box in text_boxes(shapes) {
            let blocks = self.story(Some(text_box))?;
            has_words |= blocks.iter().any(|block| !matches!(block, Block::Paragraph(one) if one.is_blank()));
            self.boxed.extend(blocks);
        }
        if has_words {
            self.lose(Loss::TextBox);
        }
        if !(has_words && is_single) {
            self.lose(Loss::Drawing);
        }
        Ok(())
    }

    fn picture(&mut self, placed: Placed) -> Read {
        let Some(relation) = placed.relation.and_then(|id| self.relations.get(id)) else {
            self.lose(Loss::MissingPicture);
            return Ok(());
        };
        let Some(cuts) = placed.cuts.filter(|_| !relation.is_external) else {
            self.lose(if relation.is_external { Loss::LinkedPicture } else { Loss::Uncroppable });
            return Ok(());
        };
        let quarters = (placed.degrees / 90.0).round();
        let framing = Framing {
            cuts: cuts.map(|share| (share.max(0.0) * f64::from(WHOLE)).round() as u32),
            flips: placed.flips,
            quarter_turns: quarters.rem_euclid(4.0) as u8,
            frame: placed.size.map(|(width, height)| (width as u32, height as u32)),
        };
        let path = match self.media.picture(&relation.target, framing)? {
            Ok(path) => path,
            Err(loss) => {
                self.lose(loss);
                return Ok(());
            }
        };
        let is_on_side = framing.quarter_turns % 2 == 1;
        let width = placed.size.map(|(width, height)| if is_on_side { height } else { width }.round() as u32);
        let description = described(placed.description);
        let length = path.len() + description.len();
        let piece = Piece::Picture { path, description, width: width.filter(|width| *width > 0) };
        self.push(piece, Format::default(), length)?;
        if (placed.degrees - quarters * 90.0).abs() > 1.0 {
            self.lose(Loss::Tilt);
        }
        Ok(())
    }
}

fn placed<'a>(frame: Node<'a>, picture: Node<'a>) -> Placed<'a> {
    let number = |node: Option<Node>, name: &str| node.get(name)?.parse::<f64>().ok();
    let (fill, shape, extent) = (picture.child("blipFill"), picture.child("spPr"), frame.child("extent"));
    let sides = |rectangle: Option<Node>| shares(rectangle, ["l", "t", "r", "b"], 100_000.0);
    // A picture is also cropped by a shape that it fills, and by being stretched past its frame.
    let outline = shape.child("prstGeom").get("prst");
    let is_rectangle =
        shape.child("custGeom").is_none() && matches!(outline, None | Some("rect" | "roundRect"));
    let margins = sides(fill.child("stretch").child("fillRect"));
    let is_inside =
        margins.is_some_and(|sides| sides.iter().all(|side| *side >= 0.0)) && fill.child("tile").is_none();
    let (transform, image) = (shape.child("xfrm"), fill.child("blip"));
    let size = number(extent, "cx").zip(number(extent, "cy"));
    Placed {
        relation: image.get("embed").filter(|id| !id.is_empty()).or(image.get("link")),
        description: frame
            .child("docPr")
            .get("descr")
            .or(frame.child("docPr").get("title"))
            .unwrap_or_default(),
        cuts: sides(fill.child("srcRect")).filter(|_| is_rectangle && is_inside),
        size: size.map(|(width, height)| (width / UNITS_IN_PIXEL, height / UNITS_IN_PIXEL)),
        degrees: number(transform, "rot").unwrap_or(0.0) / UNITS_IN_DEGREE,
        flips: [transform.is_set("flipH"), transform.is_set("flipV")],
    }
}

fn placed_in_vml<'a>(shape: Node<'a>, image: Node<'a>) -> Placed<'a> {
    const PIXELS_IN: [(&str, f64); 5] =
        [("pt", 4.0 / 3.0), ("in", 96.0), ("cm", 37.8), ("mm", 3.78), ("px", 1.0)];
    let length = |name: &str| {
        let text = styled(shape, name)?;
        PIXELS_IN
            .iter()
            .find_map(|(unit, pixels)| Some(text.strip_suffix(unit)?.parse::<f64>().ok()? * pixels))
    };
    let flip = styled(shape, "flip").unwrap_or_default();
    Placed {
        relation: image.get("id"),
        description: shape.get("alt").unwrap_or_default(),
        cuts: shares(Some(image), ["cropleft", "croptop", "cropright", "cropbottom"], 1.0),
        size: length("width").zip(length("height")),
        degrees: styled(shape, "rotation").and_then(|angle| scaled(angle, 1.0)).unwrap_or(0.0),
        flips: [flip.contains('x'), flip.contains('y')],
    }
}

/// `None` if any side cannot be read.
fn shares(node: Option<Node>, sides: [&str; 4], whole: f64) -> Option<[f64; 4]> {
    let [left, top, right, bottom] =
        sides.map(|side| node.get(side).map_or(Some(0.0), |text| scaled(text, whole)));
    Some([left?, top?, right?, bottom?])
}

/// A number out of `whole`, unless it ends in `%`, or in the `f` or `fd` that VML has for 65,536ths.
fn scaled(text: &str, whole: f64) -> Option<f64> {
    let number = text.trim().trim_end_matches(['%', 'f', 'd']);
    let whole = match &text.trim()[number.len()..] {
        "" => whole,
        "%" => 100.0,
        _ => 65_536.0,
    };
    number.parse::<f64>().ok().filter(|number| number.is_finite()).map(|number| number / whole)
}

fn styled<'a>(shape: Node<'a>, property: &str) -> Option<&'a str> {
    let mut rules = shape.get("style")?.split(';').filter_map(|rule| rule.split_once(':'));
    rules.find(|(name, _)| name.trim() == property).map(|(_, value)| value.trim())
}

fn is_hidden(shape: Node) -> bool {
    styled(shape, "visibility") == Some("hidden") || shape.child("cNvPr").is_set("hidden")
}

fn text_boxes(shape: Node<'_>) -> Vec<Node<'_>> {
    match shape.name() {
        _ if is_hidden(shape) => Vec::new(),
        "txbxContent" => vec![shape],
        "AlternateContent" => xml::chosen(shape).map(text_boxes).unwrap_or_default(),
        _ => shape.elements().flat_map(text_boxes).collect(),
    }
}

/// Word fills in the path that a picture came from, which describes nothing and may name its author.
fn described(description: &str) -> String {
    let lower = description.trim().to_lowercase();
    let is_file = [".png", ".jpg", ".jpeg", ".gif", ".bmp"].iter().any(|ending| lower.ends_with(ending));
    if is_file || lower.contains(":\\") || lower.contains("://") || lower.starts_with("\\\\") {
        return String::new();
    }
    description.split_whitespace().collect::<Vec<_>>().join(" ")
}
