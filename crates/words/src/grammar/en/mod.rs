//! English.

mod words;

use super::class::*;
pub(super) use words::WORDS;

/// What the ending of a verb or an unknown word tells. The first that fits counts.
pub(super) const ENDINGS: &[(Classes, &[&str])] = &[
    (0, &["ss", "us", "sides", "'s", "’s", "as", "is"]),
    (DEED | PAST, &["ed"]),
    (DEED, &["s"]),
    (ADJECTIVE, &["ful", "al", "ive"]),
];

#[rustfmt::skip]
pub(super) const ORDINALS: [&str; 10] =
    ["last previous", "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth"];

#[rustfmt::skip]
pub(super) const NUMBERS: [&str; 10] =
    ["zero", "one a_single", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

#[rustfmt::skip]
pub(super) const PLACES: Places = &[
    ("A1", "top|upper_left top|upper_left_hand"), ("C1", "top|upper_right top|upper_right_hand"),
    ("A3", "bottom|lower_left bottom|lower_left_hand"), ("C3", "bottom|lower_right bottom|lower_right_hand"),
    ("B1", "top_middle|centre|center|edge middle|centre|center_of_the_top_row|edge"),
    ("B3", "bottom_middle|centre|center|edge middle|centre|center_of_the_bottom_row|edge"),
    ("A2", "middle_left left_edge middle|centre|center_of_the_left_column|edge|side"),
    ("C2", "middle_right right_edge middle|centre|center_of_the_right_column|edge|side"),
    ("B2", "centre center central middle middle|centre|center_of_the_board|grid"), ("A1 C1", "top|upper_corners"),
    ("A3 C3", "bottom|lower_corners"), ("A1 C1 A3 C3", "all_four|the_corners"),
    ("A1 B1 C1", "top|first|upper_row|line row_1"), ("A2 B2 C2", "middle|second|centre|center_row row_2"),
    ("A3 B3 C3", "bottom|third|lower_row|line row_3"), ("A1 A2 A3", "left|first_column left_hand_column column_a"),
    ("B1 B2 B3", "middle|second|centre|center|central_column column_b"),
    ("C1 C2 C3", "right|third_column right_hand_column column_c"), ("A1 B2 C3 C1 A3", "diagonal"),
];
