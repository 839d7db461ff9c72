//! English. A final "’s" is dropped before a word is looked up, and "n’t" is a negation.

use super::class::*;
use super::cues::Cues;

pub(super) const CUES: Cues =
    Cues { crosses: "X Xs ross", noughts: "O Os ught", others: "raw tie talemate level cent This That It" };

pub(super) const WORDS: Lexicon = &[
    (CROSSES, "x xs cross crosses from_x"),
    (NOUGHTS, "o os from_o nought noughts naught naughts"),
    (RIVAL, "opponent"),
    (OBJECT, "faces face facing"),
    (CENTRE, "centre center central"),
    (
        IDIOM,
        "with_crosses with_noughts next_to to_a_fork false_fork noughts_and_crosses other another any every \
         each same future former extra missing wanted target",
    ),
    (
        IS,
        "is are be been becomes remains proves turns_out position game match result outcome verdict \
         with_best_play with_perfect_play with_correct_play with_accurate_play with_optimal_play \
         with_careful_play with_proper_play with_good_play under_best_play under_perfect_play given_best_play \
         given_perfect_play from_both_sides from_both_players from_this_position round puzzle \
         against_any_defence against_any_defense against_best_defence whatever_happens whatever_o_does \
         whatever_x_does no_matter_what no_matter_what_o_does no_matter_what_x_does",
    ),
    (WAS, "was were will going_to"),
    (ON, "on at in into onto"),
    (
        STANDS,
        "stand stands standing sit sits sitting occupies occupy occupied occupying owns owned belong* located \
         positioned situated lie lies rest rests resting filled_by claimed marked settled parked planted \
         tucked lurks contains shows is_placed are_placed is_taken_by are_taken_by is_held_by are_held_by",
    ),
    (HAS, "has have had has_got have_got"),
    (HAS | ON, "holds hold held holding"),
    (TAKES, "take takes taking grabs grab seizes"),
    (TAKES | DONE, "taken took placed got grabbed seized captured"),
    (
        PLAYS,
        "play plays playing go goes going put puts putting place places placing answer* repl* respond* choos* \
         pick picks picking",
    ),
    (PLAYS | DONE, "played went gone moved chose chosen picked"),
    (PLAYS | MOVE, "answer reply response"),
    (
        PLAYS | TURN,
        "plays_next play_next plays_now play_now goes go moves moving to_move to_play to_go to_reply on_move \
         is_next are_next up_next next_to_play next_to_move is_up",
    ),
    (MOVE, "move choice option way continuation solution"),
    (TURN, "turn has_the_move have_the_move over_to move_passes turn_passes next_mark is_due time_for"),
    (STARTS, "starts start begins begin to_start to_begin"),
    (THIS, "this it"),
    (THIS | RELATIVE, "that"),
    (THIS | RELATIVE | ASKS, "which"),
    (
        MAKES,
        "make makes making give gives giving hands creat* lead leads leading keep keeps keeping secur* \
         sets_up set_up setting_up gets get bring* ends ended end results_in produc* guarantee* ensur* \
         can_force forces_a force_a forcing_a forces_the earns enough suffices carries yields means_a seals \
         clinches delivers preserves maintains salvages scores achieves poses heading headed suffer* emerge*",
    ),
    (MAKES | DONE, "made gave led created built"),
    (CAN, "can ready_to poised_to able_to"),
    (
        MUST,
        "must has_to have_to needs_to need_to should is_forced are_forced forced_to ought_to necessary \
         essential",
    ),
    (AFTER, "after"),
    (
        WINS,
        "game_goes_to victory_goes_to win_goes_to takes_the_game take_the_game took_the_game victor victors \
         victorious triumph* prevail* champion* comes_out_on_top come_out_on_top came_out_on_top should_win \
         win wins winning won winner winners victory has_three_in_a_row have_three_in_a_row beat_o beat_x \
         beats_o beats_x beaten_o beaten_x defeated_o defeated_x",
    ),
    (
        LOSES,
        "doomed beaten defeated fatal lose loses losing lost loss loser defeat throws_the_game_away \
         throws_away_the_game costs_the_game costs_x_the_game costs_o_the_game",
    ),
    (
        DRAW,
        "stalemate deadlock draw draws drawn drawing drew tie tied ties as_a_draw keeps_the_game_level \
         ends_level ended_level",
    ),
    (FORK, "fork*"),
    (
        MISTAKE,
        "mistake blunder* error wrong slip bad_move howler throws_away_the_win throws_the_win_away \
         lets_the_win_slip misses_the_win",
    ),
    (RIGHT, "right_move right_answer right_choice right_reply is_right correct best strongest optimal"),
    (BLOCK, "parries parry block* defen* stop stops stopping closes"),
    (
        SAVES,
        "save saves saving survives survive alive rescues will_do move_that_does_not_lose stay_in_the_game \
         stays_in_the_game holds_with holds_at holds_by holds_on avoids_defeat avoid_defeat avoids_losing \
         avoid_losing avoids_a_loss",
    ),
    (COMPLETES, "complet* finish*"),
    (COMPLETES | DONE, "completed"),
    (LINE, "line lines row rows column columns diagonal diagonals three along down across"),
    (
        THREAT,
        "about_to aiming threat threats threaten threatens threatening menaces one_move_from \
         one_move_away_from",
    ),
    (THREAT | OBJECT, "is_threatened are_threatened under_threat"),
    (TWO, "two double twice pair"),
    (ONLY, "only"),
    (
        SOLE,
        "the_only only_move only_defence only_defense only_way only_winning only_safe only_good only_correct \
         only_saving only_drawing sole",
    ),
    (AND, "and but so while whereas yet because since as therefore thus hence"),
    (OR, "or"),
    (FILLER | ARTICLE, "a an the its their his her"),
    (
        FILLER | PLACE,
        "cell cells square squares spot spots space spaces box point corner corners edge edges mark marks \
         piece pieces symbol symbols",
    ),
    (
        FILLER | EPITHET,
        "instant quick easy simple sure safe quiet natural obvious direct dangerous deadly terrible costly \
         awful grave genuine neat perfect long empty free open third whole immediate top_left top_right \
         bottom_left bottom_right left_hand right_hand top bottom left right middle upper lower main opposite \
         far lone real serious big clear forced classic nice good strong decisive final certain dead \
         theoretical live urgent nasty clever fine excellent brilliant solid comfortable convincing deserved",
    ),
    (FILLER | FOR, "for to"),
    (
        FILLER,
        "watch_out look_out careful be_careful beware meanwhile finally this_time at_last so_far for_now \
         as_always as_it_stands as_things_stand in_the_end in_any_case at_the_moment at_this_point at_present \
         from_here up easily quickly safely surely certainly definitely obviously plainly theoretically \
         objectively comfortably neatly sadly unfortunately luckily happily alas surprisingly however \
         actually really simultaneously very with by of here now already again still also too just simply \
         both either at_once immediately instantly directly straight_away right_away right_now on_the_spot \
         outright next currently clearly of_course indeed in_fact anyway there own they board diagram grid \
         side sides one single by_force player look see note notice remember note_that notice_that \
         remember_that observe_that see_that consider we as_you_can_see you_can_see you_see we_find watch \
         beware_of as_well in_return",
    ),
    (
        UNKNOWN | ASKS,
        "how what who why can_you do_you find choose_carefully before_you before_moving before_playing",
    ),
    (UNKNOWN | ASKS | RELATIVE, "where"),
    (
        CUT,
        "not no never neither nor none nobody nothing cannot without rather except than although though looks \
         tempting check prove almost nearly",
    ),
    (CUT | LATER, "then later next_comes otherwise else instead"),
    (HEDGE | IF, "if unless when whenever once"),
    (
        HEDGE,
        "whether would could might may provided assuming seem* appear* think* thought believ* say says said \
         claim claims hope* expect* guess* predict* wish* want wants dream* plan goal rule perhaps maybe \
         probably usually often rarely sometimes always earlier before previous* last_diagram first_glance \
         first_sight false untrue myth according in_case",
    ),
    (SUPPOSE, "suppose imagine assume pretend let_us_say for_example for_instance picture"),
    (
        ALTERS,
        "remov* eras* rub swap* shift* replac* add adding rotat* flip* mirror* move_the another_position \
         different_position another_game new_game last_game last_week last_time yesterday",
    ),
];
