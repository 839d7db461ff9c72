//! English. A final "’s" is dropped before a word is looked up, and "n’t" is a negation.

use super::class::*;

/// As in Russian.
pub(super) const CUES: &str = "X O ross ought draw tie cent Th It";

pub(super) const WORDS: Lexicon = &[
    (CROSSES, "x xs cross crosses"),
    (NOUGHTS, "o os nought noughts naught naughts"),
    (CENTRE, "centre center"),
    (
        IS,
        "is are be been will position game result outcome with_best_play with_perfect_play \
          with_correct_play under_best_play under_perfect_play",
    ),
    (WAS, "was were"),
    (ON, "on at in into"),
    (
        STANDS,
        "stand stands standing sit sits sitting occupies occupy occupied occupying owns belong* located lies rests controls claimed",
    ),
    (TAKES, "has have had take takes taken took taking holds hold held placed got"),
    (
        PLAYS,
        "play plays played playing go goes going went put puts putting place places placing answer* repl* \
             respond* choos* picks",
    ),
    (PLAYS | TURN, "plays_next play_next goes go moves moving to_move to_play to_go on_move"),
    (MOVE, "move choice option way continuation"),
    (TURN, "turn has_the_move have_the_move"),
    (THIS, "this that it which"),
    (
        MAKES,
        "make makes made making give gives gave giving creat* lead leads led leading keep keeps keeping secur* \
             sets_up set_up setting_up gets get bring* ends ended end results_in produc* guarantee* can_force \
             forces_a earns",
    ),
    (CAN, "can"),
    (MUST, "must has_to have_to needs_to need_to should is_forced"),
    (AFTER, "after"),
    (WINS, "game_goes_to victorious triumph* comes_out_on_top win wins winning won winner winners victory"),
    (LOSES, "doomed beaten fatal lose loses losing lost loss defeat"),
    (DRAW, "stalemate draw draws drawn drawing drew tie tied ties"),
    (FORK, "fork*"),
    (MISTAKE, "mistake blunder* error wrong slip bad_move"),
    (RIGHT, "right_move right_answer right_choice is_right correct best strongest"),
    (BLOCK, "parries block* defen* stops"),
    (SAVES, "save saves saving"),
    (COMPLETES, "complet* finish*"),
    (LINE, "line lines row rows column columns diagonal diagonals three along down"),
    (THREAT, "about_to aiming threat threats threaten threatens threatening"),
    (THREAT | OBJECT, "is_threatened are_threatened under_threat"),
    (TWO, "two double"),
    (ONLY, "only"),
    (SOLE, "the_only only_move only_defence only_defense only_way only_winning sole"),
    (AND, "and but so while whereas yet because since as"),
    (OR, "or"),
    (
        FILLER,
        "watch_out careful beware meanwhile finally this_time at_last in_the_end in_any_case at_the_moment at_present from_here \
 up over easily quickly safely surely certainly definitely obviously plainly theoretical* objectively comfortably neatly \
 instant quick easy simple sure safe quiet natural obvious direct dangerous deadly terrible costly awful grave \
 genuine neat perfect long empty free open third whole very spot point a an the to for with by of here now already again still also too just simply both either at_once \
              immediate* instantly straight_away right_away right_now on_the_spot outright next currently clearly \
              of_course indeed in_fact actually really anyway there its their his her own they cell cells square \
              squares mark marks piece pieces board diagram grid corner corners edge side sides top bottom left \
              right middle upper lower main opposite one single lone real serious big clear forced \
              by_force classic nice good strong decisive player opponent look see note notice note_that \
              notice_that consider we as_you_can_see as_well",
    ),
    (
        CUT,
        "not no never neither nor none nobody nothing cannot without then later next_comes otherwise else instead \
           rather except than although though looks tempting check prove almost nearly",
    ),
    (
        HEDGE,
        "if unless when whenever whether would could might may once provided assuming yesterday seem* \
             appear* think* thought believ* say says said claim claims hope* expect* perhaps maybe probably \
             usually often sometimes always earlier before previous* last_diagram first_glance first_sight false \
             untrue myth according in_case",
    ),
    (SUPPOSE, "suppose imagine assume let_us_say for_example picture"),
    (
        ALTERS,
        "remov* eras* rub swap* shift* replac* add adding rotat* flip* mirror* move_the another_position \
              different_position another_game new_game",
    ),
];
