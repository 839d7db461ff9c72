//! The two forms of a table of messages. Each row is a variant, its arguments and its text in every language.
//!
//! A row that lacks a language, names an unknown argument or uses one in neither language does not compile.

/// An enum of texts: whole messages, or parts of others.
macro_rules! texts {
    ($(#[$about:meta])* $table:ident {
        $($(#[$note:meta])* $name:ident $(($($field:ident: $type:ty),+))? {
            en: $english:literal;
            ru: $russian:literal;
        })+
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $table {
            $($(#[$note])* $name $({ $($field: $type),+ })?),+
        }

        impl $crate::Worded for $table {
            fn worded(&self, lang: $crate::Lang) -> String {
                match self {
                    $($table::$name $({ $($field),+ })? => {
                        $($(let $field = $crate::Worded::worded($field, lang);)+)?
                        lang.choose(format!($english), format!($russian))
                    })+
                }
            }
        }

        translated!($table: $($english $russian)+);
    };
}

/// An enum of problems, each with a cause and a mend.
macro_rules! kinds {
    ($(#[$about:meta])* $table:ident {
        $($(#[$note:meta])* $name:ident $(($($field:ident: $type:ty),+))? {
            en: $english_cause:literal, $english_mend:literal;
            ru: $russian_cause:literal, $russian_mend:literal;
        })+
    }) => {
        $(#[$about])*
        #[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum $table {
            $($(#[$note])* $name $({ $($field: $type),+ })?),+
        }

        impl $table {
            pub(crate) fn row(&self) -> &'static str {
                match self {
                    $($table::$name { .. } => concat!(stringify!($table), "::", stringify!($name))),+
                }
            }

            pub(crate) fn cause_and_mend(&self, lang: $crate::Lang) -> (String, String) {
                match self {
                    $($table::$name $({ $($field),+ })? => {
                        $($(let $field = $crate::Worded::worded($field, lang);)+)?
                        match lang {
                            $crate::Lang::English => (format!($english_cause), format!($english_mend)),
                            $crate::Lang::Russian => (format!($russian_cause), format!($russian_mend)),
                        }
                    })+
                }
            }
        }

        translated!($table: $($english_cause $russian_cause $english_mend $russian_mend)+);
    };
}

/// Gives a table its test.
macro_rules! translated {
    ($table:ident: $($english:literal $russian:literal)+) => {
        #[cfg(test)]
        #[expect(non_snake_case, reason = "it is named after its table")]
        #[test]
        fn $table() {
            $(assert!($crate::tables::is_translated($english, $russian), "{:?}", [$english, $russian]);)+
        }
    };
}

/// Whether each text is in its own language. One made only of arguments and code needs no words.
#[cfg(test)]
pub(crate) fn is_translated(english: &str, russian: &str) -> bool {
    let letters = |text: &str| -> (usize, usize) {
        let prose: String = text.split('`').step_by(2).collect();
        let words: String = prose.split(['{', '}']).step_by(2).collect();
        let cyrillic = words.chars().filter(|sign| ('Ѐ'..='џ').contains(sign)).count();
        (words.chars().filter(char::is_ascii_lowercase).count(), cyrillic)
    };
    match (letters(english), letters(russian)) {
        ((0, 0), (0, _)) => !english.is_empty() || russian.is_empty(),
        ((_, stray), (latin, cyrillic)) => stray == 0 && cyrillic > latin,
    }
}

#[test]
fn a_text_left_in_the_wrong_language_is_found() {
    assert!(is_translated("write `{a}`", "напишите `{a}`") && is_translated("{a}", "{a}"));
    for (english, russian) in [("write", "write"), ("write", ""), ("пишите", "пишите"), ("", "пишите")]
    {
        assert!(!is_translated(english, russian), "{english}, {russian}");
    }
}
