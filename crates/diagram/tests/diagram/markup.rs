use diagram::Kind;
use view::Hook;

use crate::{accepted, html};

fn description(kind: Kind, text: &str) -> String {
    html(kind, text).split_once("role=\"img\" aria-label=\"").unwrap().1.split('"').next().unwrap().to_owned()
}

#[test]
fn the_description_gives_the_marks_the_turn_and_every_layer() {
    for (text, expected) in [
        (".../.../.../show: lines", "describe.blank(X) describe.lines(X)"),
        (
            "XO./.../.../show: threats",
            "describe.marks(X A1) describe.marks(O B1) describe.either_turn(X) describe.no_threats(X)",
        ),
        ("XXX/OO./...", "describe.marks(X A1, B1 + C1) describe.marks(O A2 + B2) board.won(X line.top_row)"),
        ("XX./.../.../claim: impossible", "describe.marks(X A1 + B1) impossible.too_many(X 2 0)"),
        (
            "XX./.O./.../move: A2/claim: mistake/show: threats",
            "describe.marks(X A1 + B1) describe.marks(O B2) board.turn(O) describe.mistake(O A2) describe.threats(X C1) describe.threats(O C2)",
        ),
        (
            "X../.O./..X/show: results",
            "describe.marks(X A1 + C3) describe.marks(O B2) board.turn(O) describe.results(O) B1, A2, C2 + B3 — result.draw; C1 + A3 — result.loss.",
        ),
        (
            ".../.../.../show: counts",
            "describe.blank(X) describe.counts(X A1 — 3, B1 — 2, C1 — 3, A2 — 2, B2 — 4, C2 — 2, A3 — 3, B3 — 2, C3 — 3)",
        ),
    ] {
        assert_eq!(description(Kind::Position, text), expected);
    }
}

#[test]
fn each_layer_draws_its_shapes() {
    for (text, class, count) in [
        ("X.O/.O./..X", "x", 2),
        ("X.O/.O./..X", "o", 2),
        (".../.../.../show: lines", "line", 8),
        (".../.../.../show: counts", "count", 9),
        ("X.O/.O./..X/turn: X/move: A3", "x new", 1),
        ("X.O/.O./..X/turn: X/move: A3/show: threats", "x threat", 2),
        ("XO./.O./..X/turn: X/move: A3/claim: mistake/show: threats", "o threat", 1),
        ("XX./OOX/OOX/turn: X/move: C1", "won", 2),
        ("XXX/OO./.../show: threats", "o threat", 0),
        ("X.O/.../.../turn: X/show: results", "sign win", 3),
        ("X.O/.../.../turn: X/move: B2/claim: mistake", "query", 1),
    ] {
        assert_eq!(
            html(Kind::Position, text).matches(&format!("class=\"{class}\"")).count(),
            count,
            "{text}"
        );
    }
}

#[test]
fn an_exercise_shows_its_answers_only_in_the_fold() {
    let text = "X.O/.../.../turn: X";
    assert_eq!(description(Kind::Exercise, text), "describe.marks(X A1) describe.marks(O C1) board.turn(X)");
    let html = html(Kind::Exercise, text);
    let (root, inside) = html.split_once('>').unwrap();
    assert!(root.contains(" data-remarks=\"") && root.contains("reason.forces_win"));
    let (open, folded) = inside.split_once("<details>").unwrap();
    assert!(folded.contains("exercise.answers(X A2, A3 + C3)") && !open.contains("reason."));
    assert_eq!(folded.matches("reason.forces_win").count(), 3);
}

#[test]
fn a_caption_stays_text() {
    for kind in [Kind::Position, Kind::Exercise] {
        let html = html(kind, "XX./.O./.../caption: <b>\"a\": *b* & {side}");
        assert!(html.contains("<figcaption>&lt;b&gt;&quot;a&quot;: *b* &amp; {side}</figcaption>"));
    }
}

#[test]
fn a_game_opens_with_its_settings_chosen() {
    for (text, values) in [
        ("", ["computer", "X", "normal"]),
        ("mode: friend/level: strong/first: 0", ["friend", "O", "strong"]),
    ] {
        let html = html(Kind::Game, text);
        let chosen: Vec<_> = html
            .split("value=\"")
            .filter_map(|rest| rest.split_once("\" checked"))
            .map(|(value, _)| value)
            .collect();
        assert_eq!(chosen, values);
    }
}

#[test]
fn each_kind_asks_for_the_bundle_of_the_hook_that_it_writes() {
    let mut written = Vec::new();
    let plain = Kind::ALL.map(|kind| match kind {
        Kind::Replay => (kind, "moves: B2"),
        Kind::Worksheet => (kind, "tasks: win 1"),
        Kind::Question => (kind, "XX./.O./.../ask: moves"),
        _ => (kind, if kind.is_figure() { "XX./.O./..." } else { "" }),
    });
    for (kind, text) in plain.into_iter().chain([(Kind::Exercise, "XX./.O./.../goal: draw")]) {
        let html = html(kind, text);
        let hook = Hook::ALL.iter().copied().find(|hook| html.contains(hook.attribute()));
        assert_eq!(
            kind.bundle().max(accepted(kind, text).greater_bundle()),
            hook.map(Hook::bundle),
            "{kind:?}"
        );
        written.extend(hook);
    }
    assert!(Hook::ALL.iter().all(|hook| written.contains(hook)), "{written:?}");
}

#[test]
fn the_key_explains_the_signs_that_are_drawn_and_no_others() {
    for (text, expected) in [
        ("XX./.O./...", ""),
        (".../.../.../show: lines, counts", "key.lines key.counts"),
        (
            "XX./.O./.../move: A3/claim: mistake/show: threats",
            "key.move key.mistake describe.threat_key key.dotted",
        ),
        ("XX./.O./.../show: threats, results", "describe.threat_key"),
    ] {
        let html = html(Kind::Position, text);
        let meanings: Vec<&str> =
            html.split("<span>").skip(1).filter_map(|rest| rest.split('(').next()).collect();
        let meanings: Vec<&str> = meanings.into_iter().filter(|meaning| !meaning.starts_with('<')).collect();
        assert_eq!(meanings.join(" "), expected, "{text}");
    }
}

#[test]
fn a_goal_is_stated_with_a_sample_game_and_a_hint_stays_text() {
    let html = html(Kind::Exercise, "X.O/.../.../turn: X/goal: win/caption: Go!/hint: <b> & {side}");
    for part in ["Go! <br>play_out.win(X)", "play_out.sample(X board.step(X ", ">&lt;b&gt; &amp; {side}</p>"]
    {
        assert!(html.contains(part), "{part} is not in {html}");
    }
}
