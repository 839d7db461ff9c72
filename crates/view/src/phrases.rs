//! One language's texts, and the way that a page hands them to the widget.

use alloc::{string::String, vec::Vec};

use crate::{Bundle, Phrase, cut};

/// The build has a text for every phrase; the widget, for those of its bundle.
#[derive(Clone, Debug)]
pub struct Phrases(Vec<Option<String>>);

impl Phrases {
    /// `text` must give a single line.
    pub fn new(text: impl FnMut(Phrase) -> String) -> Phrases {
        Phrases(Phrase::ALL.iter().copied().map(text).map(Some).collect())
    }

    /// The bundle's phrases, one to a line.
    pub fn pack(&self, bundle: Bundle) -> String {
        let phrases = Phrase::ALL.iter().filter(|&&phrase| is_packed(phrase.bundle(), bundle));
        phrases.map(|&phrase| self.get(phrase)).collect::<Vec<&str>>().join("\n")
    }

    pub fn unpack(mut packed: &str, bundle: Bundle) -> Phrases {
        let mut texts = Vec::new();
        for &smallest in Phrase::BUNDLES {
            texts.push(is_packed(smallest, bundle).then(|| {
                let line;
                (line, packed) = cut(packed, b'\n').unwrap_or((packed, ""));
                line.into()
            }));
        }
        Phrases(texts)
    }

    /// # Panics
    ///
    /// Natively, on a phrase that was not packed: that is how the widget's tests find one.
    pub fn get(&self, phrase: Phrase) -> &str {
        match self.0.get(phrase as usize) {
            Some(Some(text)) => text,
            _ if cfg!(target_arch = "wasm32") => "",
            _ => panic!("`{}` is not in this bundle: name the bundle in the phrase's row", phrase.key()),
        }
    }
}

fn is_packed(smallest: Option<Bundle>, bundle: Bundle) -> bool {
    smallest.is_some_and(|smallest| smallest <= bundle)
}
