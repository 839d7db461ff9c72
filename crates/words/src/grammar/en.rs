//! English. A final "’s" goes with its word, and "n’t" is a negation.

use super::class::*;

pub(super) const CUES: Cues = Cues {
    crosses: "X Xs ross",
    noughts: "O Os ught ircle",
    others: "raw tie talemate level cent orner iddle This That It hey heir",
};

/// An unknown word with such an ending is a filler, so those that change the sense must be listed.
pub(super) const ADVERB_ENDINGS: &[&str] = &["ly"];

pub(super) const WORDS: Lexicon = &[
    (
        CROSSES,
        "x xs cross crosses from_x first_cross first_x whoever_played_crosses whoever_played_x second_cross \
         from_the_crosses from_crosses",
    ),
    (
        CROSSES | IDIOM,
        "plays_x plays_crosses playing_x playing_crosses play_crosses plays_as_x playing_as_x \
         plays_the_crosses playing_the_crosses with_crosses",
    ),
    (CROSSES | ON, "with_crosses_on with_crosses_at with_crosses_in"),
    (CROSSES | PLAYS | TURN, "with_crosses_to_move with_crosses_to_play with_crosses_to_go"),
    (
        CROSSES | STANDS,
        "cross_is_drawn crosses_are_drawn x_is_drawn cross_has_been_drawn cross_drawn crosses_drawn",
    ),
    (
        NOUGHTS,
        "o os from_o nought noughts naught naughts first_nought first_o circle circles \
         whoever_played_noughts whoever_played_o second_nought from_the_noughts from_noughts",
    ),
    (
        NOUGHTS | IDIOM,
        "plays_o plays_noughts playing_o playing_noughts play_noughts plays_as_o playing_as_o \
         plays_the_noughts playing_the_noughts with_noughts",
    ),
    (NOUGHTS | ON, "with_noughts_on with_noughts_at with_noughts_in"),
    (NOUGHTS | PLAYS | TURN, "with_noughts_to_move with_noughts_to_play with_noughts_to_go"),
    (
        NOUGHTS | STANDS,
        "nought_is_drawn noughts_are_drawn o_is_drawn nought_has_been_drawn nought_drawn noughts_drawn",
    ),
    (RIVAL, "opponent opponents rival enemy"),
    (OBJECT, "faces face facing"),
    (
        CENTRE,
        "centre center central middle_square middle_cell middle_box middle_space middle_spot \
         middle_of_the_board middle_of_the_grid very_middle",
    ),
    (
        IDIOM,
        "next_to to_a_fork false_fork noughts_and_crosses other another any every each same future former \
         extra missing wanted target missed old possible potential imaginary different similar typical \
         only_just diagonally horizontally vertically family fly early ally rally apply rely on_their_turn \
         on_its_turn on_his_turn on_her_turn turn_is_next too_slowly too_late",
    ),
    (
        IS,
        "is are be been becomes remains proves turns_out result outcome verdict from_both_sides \
         from_both_players from_this_position from_now_on all_over set_to_be looks_set strategy advantage \
         declared called counts_as",
    ),
    (IS | SCENE, "position game match round puzzle contest battle ending endgame situation"),
    (
        IS | PERFECT,
        "with_best_play with_perfect_play with_correct_play with_accurate_play with_optimal_play \
         with_careful_play with_proper_play with_good_play under_best_play under_perfect_play \
         given_best_play given_perfect_play against_any_defence against_any_defense against_best_defence \
         against_best_defense against_the_best_defence against_perfect_defence best_play perfect_play \
         correct_play accurate_play optimal_play careful_play proper_play good_play flawless_play \
         sensible_play precise_play ideal_play sound_play right_play with_the_best_moves with_best_moves \
         with_the_right_moves with_correct_moves with_perfect_moves with_no_mistakes with_no_more_mistakes \
         with_no_further_mistakes without_mistakes barring_mistakes barring_a_mistake barring_a_blunder \
         played_perfectly played_correctly played_properly played_well playing_perfectly playing_correctly \
         playing_well playing_their_best in_theory between_perfect_players between_careful_players \
         between_good_players with_care with_best_defence assuming_best_play assuming_perfect_play \
         assuming_correct_play assuming_good_play with_the_best_defence with_the_best_defense \
         with_best_defense with_the_best_play playing_carefully by_playing_carefully by_playing_well \
         by_playing_correctly by_playing_perfectly with_the_right_play with_perfect_defence",
    ),
    (WAS, "was were will going_to shall bound_to sure_to certain_to destined_to has_had have_had soon did"),
    (ON, "on at in into onto inside within"),
    (ON | LINE, "along down across"),
    (
        STANDS,
        "stand stands standing sit sits sitting occupies occupy occupied owns owned located positioned \
         situated lie lies rest rests resting filled_by claimed marked settled parked planted tucked lurks \
         contains shows is_placed are_placed is_taken_by are_taken_by is_held_by are_held_by stood_firm \
         lives appear_on appears_on appears_in appear_in written is_home_to are_in_place is_in_place camped \
         nestled perched possess* can_be_seen can_be_found is_marked are_marked has_been_placed \
         have_been_placed has_been_taken_by is_found are_found",
    ),
    (STANDS | HAS, "belong*"),
    (HAS, "has have has_got have_got"),
    (HAS | ON, "holds hold held holding"),
    (HAS | TAKES | DONE, "has_put have_put has_placed have_placed"),
    (HAS | WAS, "had"),
    (
        TAKES,
        "take takes taking grabs grab seizes fill fills filling claiming grabbing seizing occupying capture \
         captures snatch* filling_in fill_in fills_in",
    ),
    (TAKES | DONE, "taken took placed got grabbed seized captured snapped_up bagged"),
    (TAKES | DONE | WHOLE, "filled filled_in"),
    (TAKES | BY, "by_taking by_filling by_grabbing by_claiming by_occupying"),
    (
        PLAYS,
        "play plays playing go goes going put puts putting place places placing answer* repl* respond* \
         choos* pick picks picking tries try trying drop drops dropping writes write marking selects select \
         opts_for opt_for heads_for pops steps_in jumps",
    ),
    (
        PLAYS | DONE,
        "played went gone moved chose chosen picked answered replied responded selected tried opted_for",
    ),
    (PLAYS | DONE | STARTS, "opened began started"),
    (PLAYS | MOVE, "answer reply response"),
    (
        PLAYS | TURN,
        "plays_next play_next plays_now play_now goes go moves moving to_move to_play to_go to_reply on_move \
         is_next are_next up_next next_to_play next_to_move is_up moves_next move_next goes_next go_next \
         to_act are_up is_on_turn on_turn on_the_move comes_next about_to_move about_to_play the_next_player \
         next_to_go get_to_play gets_to_play due_to_play find_a_move",
    ),
    (
        PLAYS | BY,
        "by_playing by_going by_putting by_placing by_choosing by_moving by_answering by_replying \
         starting_with beginning_with",
    ),
    (MOVE, "move"),
    (MOVE | MANY, "moves_that moves_which choices options ways replies two_moves three_moves both_moves"),
    (MOVE | EPITHET, "choice option way continuation solution road path route key_to"),
    (
        TURN,
        "turn has_the_move have_the_move over_to move_passes turn_passes next_mark is_due time_for up_to \
         turn_comes_back turn_comes to_make_the_next_move turn_to_place_a_mark",
    ),
    (STARTS, "starts start begins begin to_start to_begin first"),
    (THIS, "this it this_one one_of_them one_of_these one_of_those one_of_which"),
    (THIS | RELATIVE, "that"),
    (THIS | RELATIVE | ASKS, "which"),
    (THIS | BY, "to_do_so to_do_this to_do_that to_do_it for_that for_this"),
    (
        MAKES,
        "make makes making give gives giving hands creat* lead leads leading keep keeps keeping secur* \
         sets_up set_up setting_up bring* ends ended end results_in produc* guarantee* ensur* can_force \
         forces_a force_a forcing_a forces_the earns enough suffices carries yields means_a seals clinches \
         delivers preserves maintains salvages scores achieves poses heading headed emerge* end_in ending_in \
         ends_up end_up finishes_in finishes_as finished_in finished_as result_in resulting_in force forces \
         forcing building builds build forms form forming spring springs opens_up open_up earn earning \
         manage* achieve achieving clinch seal sealing deliver salvage preserve maintain spells amounts_to \
         good_enough score lands land pulls_off allows_x_to_draw sets_a set_a lays comes_to heads_towards \
         celebrat* reach reaches settle_for settles_for get_away_with escapes_with escape_with on_course_for \
         on_track_for keeps_up present presents lets arises comes_with leaves",
    ),
    (MAKES | GETS, "gets get suffer* getting"),
    (
        MAKES | DONE,
        "made gave led created built formed produced achieved scored earned secured sealed clinched managed \
         reached brought",
    ),
    (MAKES | WITH, "comes_from"),
    (CAN, "can ready_to poised_to able_to is_able_to are_able_to set_to all_set_to opportunity_to"),
    (CAN | WINS, "could_win can_finish_the_game"),
    (CAN | LOSES, "would_lose"),
    (
        MUST,
        "must has_to have_to needs_to need_to should is_forced are_forced forced_to ought_to necessary \
         essential have_got_to has_got_to had_better obliged_to required compulsory has_no_choice_but_to \
         have_no_choice_but_to",
    ),
    (AFTER, "after"),
    (
        WINS,
        "game_goes_to victory_goes_to win_goes_to takes_the_game take_the_game took_the_game victor victors \
         victorious triumph* prevail* champion* comes_out_on_top come_out_on_top came_out_on_top should_win \
         win wins winning won winner winners victory has_three_in_a_row have_three_in_a_row beat_o beat_x \
         beats_o beats_x beaten_o beaten_x defeated_o defeated_x goes_on_to_win go_on_to_win went_on_to_win \
         this_one_goes_to round_goes_to decides_the_game settles_the_game wraps_up_the_game wraps_it_up \
         wins_out cannot_be_stopped can_t_be_stopped unstoppable should_be_a_win carries_the_day \
         carried_the_day congratulations_to winnable come_out_ahead comes_out_ahead came_out_ahead \
         hands_the_game_to gives_the_game_to can_always_force_a_win can_always_win has_the_game_in_the_bag \
         have_the_game_in_the_bag wrap_up_the_game take_the_prize takes_the_prize seals_the_game \
         seal_the_game clinches_the_game clinches_it",
    ),
    (WINS | BY, "to_win in_order_to_win"),
    (
        LOSES,
        "doomed beaten defeated fatal lose loses losing lost loss loser defeat throws_the_game_away \
         throws_away_the_game costs_the_game costs_x_the_game costs_o_the_game losers hopeless suicidal \
         gives_the_game_away gives_away_the_game cannot_avoid_defeat can_t_avoid_defeat cannot_escape_defeat \
         cannot_be_saved can_t_be_saved cannot_save_the_game can_t_save_the_game cannot_avoid_losing \
         costs_them_the_game costs_crosses_the_game costs_noughts_the_game costs_you_the_game cannot_escape \
         can_t_escape has_no_defence have_no_defence has_no_escape have_no_escape",
    ),
    (
        DRAW,
        "stalemate deadlock drawn tie tied ties as_a_draw keeps_the_game_level ends_level ended_level \
         drawish cat_s_game all_square honours_even dead_heat finished_level finishes_level stays_level \
         keeps_things_level keeps_it_level keeps_the_balance holds_the_balance should_be_a_draw \
         should_end_in_a_draw should_be_drawn keeps_things_even keeps_the_game_even keeps_it_even is_even \
         is_level dead_even",
    ),
    (DRAW | BY, "to_draw to_hold_the_draw to_get_a_draw"),
    (DRAW | SKETCHES, "draw draws drew drawing"),
    (
        FORK,
        "fork* double_attack two_way_trap forks_x forks_o forks_the_crosses forks_the_noughts forks_crosses \
         forks_noughts",
    ),
    (FORK | OBJECT, "forked"),
    (
        MISTAKE,
        "mistake blunder* error wrong slip bad_move howler throws_away_the_win throws_the_win_away \
         lets_the_win_slip misses_the_win mistakes mistaken errs poor_move poor_choice bad_choice bad_idea \
         oversight misstep slips_up slip_up slipped_up spoils_the_win lets_the_win_go wastes_the_win \
         throws_away_the_draw gives_up_the_win incorrect would_be_a_mistake would_be_a_blunder \
         would_be_an_error would_be_wrong",
    ),
    (
        RIGHT,
        "right_move right_answer right_choice right_reply is_right correct best strongest optimal \
         right_square right_cell right_one right_spot right_place right_response right_defence right_way \
         right_continuation key_move move_to_play move_to_make place_to_go place_to_play square_to_take \
         does_the_job does_the_trick the_solution_is",
    ),
    (
        BLOCK,
        "parries parry block* defen* stop stops stopping closes stopped parried plug plugs plugging cover \
         covers covering closing shut shuts shutting cuts_off cut_off deals_with deal_with neutrali* thwart* \
         foils heads_off fends_off wards_off prevents_the_threat from_winning prevent prevents preventing",
    ),
    (BLOCK | BY, "by_blocking"),
    (
        SAVES,
        "save saves saving survives survive alive rescues will_do move_that_does_not_lose stay_in_the_game \
         stays_in_the_game holds_with holds_at holds_by holds_on avoids_defeat avoid_defeat avoids_losing \
         avoid_losing avoids_a_loss saved rescue escapes escape lifeline hang_on hangs_on hold_on \
         stays_alive stay_alive keeps_them_in_the_game avoid_a_loss avoiding_defeat averts_defeat \
         prevents_defeat prevents_a_loss does_not_lose doesn_t_lose way_not_to_lose way_out from_defeat \
         from_losing is_safe stays_safe safe_for keeps_x_in_the_game keeps_o_in_the_game \
         keeps_crosses_in_the_game keeps_noughts_in_the_game keeps_you_in_the_game survival save_the_day \
         saves_the_day",
    ),
    (SAVES | BY, "to_survive to_avoid_defeat to_avoid_losing to_stay_in_the_game to_stay_alive"),
    (SAVES | MOVE, "safe_move safe_square safe_cell safe_reply safe_choice safe_spot safe_place safe_option"),
    (COMPLETES, "complet* finish* rounds_off"),
    (COMPLETES | DONE, "completed finished"),
    (COMPLETES | LINE | WHOLE | THREE, "three_in_a_row three_in_a_line row_of_three line_of_three"),
    (LINE, "line lines rows columns diagonal diagonals"),
    (LINE | ROW, "row"),
    (LINE | COLUMN, "column"),
    (
        THREAT,
        "aiming threaten threatens threatening menaces one_move_from one_move_away_from one_move_away \
         a_move_away_from one_mark_away_from one_mark_short_of lining_up_a_win",
    ),
    (THREAT | OBJECT, "is_threatened are_threatened under_threat in_danger_at in_danger_on under_attack"),
    (
        THREAT | WINS,
        "one_step_from_winning one_step_from_victory one_step_from_a_win one_step_away_from_winning \
         one_step_away_from_victory a_step_away_from_winning a_step_away_from_victory",
    ),
    (
        THREAT | NEARS,
        "about_to needs_only need_only only_needs only_need just_needs just_need needs_just need_just \
         on_the_verge_of on_the_brink_of",
    ),
    (THREAT | NOUN, "threat"),
    (THREAT | NOUN | MANY, "threats"),
    (TWO, "two double twice pair twin couple"),
    (ONLY, "only"),
    (
        SOLE,
        "the_only only_move only_defence only_defense only_way only_winning only_safe only_good only_correct \
         only_saving only_drawing sole just_one only_one exactly_one the_one_move the_one_square the_one_way \
         one_and_only only_hope only_chance only_escape only_option only_choice only_reply only_right \
         only_answer unique nothing_but",
    ),
    (AND, "and while whereas as"),
    (AND | BUT, "but yet"),
    (
        AND | SO,
        "so because since therefore thus hence which_means that_means this_means meaning notice_that \
         note_that remember_that observe_that see_that realise_that realize_that know_that spot_that \
         shows_that means_that keep_in_mind_that bear_in_mind_that be_aware_that it_is_clear_that \
         it_turns_out_that turns_out_that you_can_see_that we_can_see_that we_see_that don_t_forget_that \
         tells_us_that tells_you_that proves_that",
    ),
    (OR, "or"),
    (FILLER | ARTICLE, "a an the its his her my our these those what_a what_an"),
    (
        FILLER | PLACE,
        "cell square spot space box point corner edge mark piece symbol field slot gap blank counter token \
         letter location just_one_mark only_one_mark",
    ),
    (
        FILLER | PLACE | MANY,
        "cells squares spots spaces corners edges marks pieces symbols boxes gaps slots tokens the_rest \
         all_the_rest the_other_squares the_other_cells all_other_squares all_other_cells \
         all_the_other_squares everything_else",
    ),
    (
        FILLER | EPITHET,
        "instant quick easy simple sure safe quiet natural obvious direct dangerous deadly terrible costly \
         awful grave genuine neat perfect long third immediate main opposite far lone real serious big clear \
         forced classic nice good strong decisive final certain dead theoretical urgent nasty clever fine \
         excellent brilliant solid comfortable convincing deserved little small tiny lonely solitary \
         very_first modest humble smart cunning sneaky crafty powerful beautiful lovely pretty great \
         wonderful splendid superb handy useful important crucial key huge massive horrible dreadful fresh \
         new hidden straight straightforward guaranteed clean crushing swift fast speedy well_earned \
         hard_fought fair honest peaceful textbook proper true red blue remaining adjacent neighbouring \
         nearby double_edged active looming pressing tricky outer vital live common clear_cut overwhelming \
         inevitable unavoidable eventual example_of case_of here_is",
    ),
    (FILLER | EPITHET | FREE, "empty free open vacant unoccupied available unclaimed untaken up_for_grabs"),
    (FILLER | EPITHET | WHOLE, "whole entire full completely entirely all_the_way"),
    (FILLER | EPITHET | TOP, "top upper topmost"),
    (FILLER | EPITHET | TOP | LEFTMOST, "top_left upper_left top_left_hand"),
    (FILLER | EPITHET | TOP | RIGHTMOST, "top_right upper_right top_right_hand"),
    (FILLER | EPITHET | TOP | MIDDLE, "top_middle top_centre top_center"),
    (FILLER | EPITHET | BOTTOM, "bottom lower"),
    (FILLER | EPITHET | BOTTOM | LEFTMOST, "bottom_left lower_left bottom_left_hand"),
    (FILLER | EPITHET | BOTTOM | RIGHTMOST, "bottom_right lower_right bottom_right_hand"),
    (FILLER | EPITHET | BOTTOM | MIDDLE, "bottom_middle bottom_centre bottom_center"),
    (FILLER | EPITHET | LEFTMOST, "left left_hand leftmost"),
    (FILLER | EPITHET | LEFTMOST | MIDDLE, "middle_left centre_left center_left"),
    (FILLER | EPITHET | RIGHTMOST, "right right_hand rightmost"),
    (FILLER | EPITHET | RIGHTMOST | MIDDLE, "middle_right centre_right center_right"),
    (FILLER | EPITHET | MIDDLE, "middle"),
    (FILLER | FOR, "for to"),
    (
        FILLER,
        "watch_out look_out careful be_careful beware meanwhile finally this_time at_last so_far for_now \
         as_always as_it_stands as_things_stand in_the_end in_any_case at_the_moment at_this_point \
         at_present from_here up easily quickly safely surely certainly definitely obviously plainly \
         theoretically objectively comfortably neatly sadly unfortunately luckily happily alas surprisingly \
         however actually really simultaneously very by here now already again still also too just simply \
         both either at_once immediately instantly directly straight_away right_away right_now on_the_spot \
         outright next currently clearly of_course indeed in_fact anyway there own board diagram grid side \
         sides one single by_force player look see note notice remember consider we as_you_can_see \
         you_can_see you_see we_find watch beware_of as_well in_return he she him us four five all \
         on_their_own even well well_done good_news bad_news oops ouch hooray hurray aha oh wow ok okay yes \
         class everyone children kids friends please thus_far by_now from_here_on from_there as_expected \
         as_shown as_we_see as_we_can_see as_you_see we_can_see you_will_see you_will_notice you_ll_see \
         you_ll_notice notice_how see_how look_how observe believe_it_or_not no_doubt without_doubt \
         without_a_doubt without_fail for_sure for_certain after_all all_the_same even_so nevertheless \
         nonetheless anyhow moreover besides what_s_more in_short in_other_words at_this_stage in_this_case \
         this_way that_way today once_again once_more yet_again straight_off in_one_go at_a_stroke \
         at_the_same_time in_time just_in_time in_the_nick_of_time in_style with_ease in_the_long_run \
         sooner_or_later next_turn on_the_next_turn on_their_next_turn in_just_one_move in_only_one_move \
         in_the_picture in_this_picture itself themselves alone together quite pretty_much such namely \
         thanks_to via using through team players side_by_side hint tip warning alert uh_oh heads_up mind \
         mind_you does do you_ll_find you_will_find don_t_miss do_not_miss don_t_overlook don_t_forget \
         don_t_ignore from_the_look_of_it as_it_happens as_it_turns_out on_paper at_this_moment at_that \
         right_here right_there over_here off several most keep_an_eye_on keep_an_eye_out_for be_aware_of \
         take_note_of now_comes that_s_right that_is_right",
    ),
    (FILLER | OF, "of"),
    (FILLER | THREE, "three all_three"),
    (FILLER | WITH, "with"),
    (
        UNKNOWN | ASKS,
        "how what why can_you do_you find choose_carefully before_you before_moving before_playing whose \
         spot_the look_for let_s_find think_carefully think_hard",
    ),
    (UNKNOWN | ASKS | RELATIVE, "where who"),
    (
        UNKNOWN | MISTAKE,
        "overlook* misses miss ignor* forget* forgot* fails_to fail_to failed_to does_not_notice \
         doesn_t_notice does_not_see doesn_t_see did_not_notice didn_t_notice did_not_see didn_t_see \
         do_not_notice don_t_notice falls_for fall_for falls_into fall_into walks_into walk_into",
    ),
    (UNKNOWN, "draw_a_grid draw_a_board draw_the_grid draw_the_board draw_this draw_up draw_an_empty"),
    (UNKNOWN | LATER, "went_on continue*"),
    (CUT, "neither nor without rather except than check prove almost nearly"),
    (CUT | LATER, "later next_comes otherwise else instead"),
    (CUT | LATER | THEN, "then in_that_case"),
    (CUT | NOT, "not no never nobody nothing none although though looks tempting"),
    (CUT | NOT | CAN, "cannot unable powerless helpless"),
    (HEDGE | IF, "if unless when whenever once"),
    (
        HEDGE,
        "whether would could provided assuming think* thought believ* says said claim claims hope* expect* \
         guess* predict* wish* dream* goal rule perhaps maybe probably usually often rarely sometimes always \
         earlier before previous* last_diagram false untrue myth according in_case hardly barely scarcely \
         possibly supposedly allegedly apparently seemingly presumably reportedly wrongly mistakenly falsely \
         incorrectly unlikely likely formerly originally initially recently lately normally typically \
         generally commonly frequently occasionally mostly ideally hopefully potentially hypothetically \
         conceivably arguably narrowly partly partially virtually practically temporarily briefly \
         empty_board empty_grid blank_board blank_grid the_opening against_a against_an with_luck",
    ),
    (
        HEDGE | REGARDLESS,
        "whatever wherever whichever no_matter however_hard however_well however_stubborn* however_o \
         however_x however_they however_noughts however_crosses regardless try_as",
    ),
    (
        HEDGE | INTENDS,
        "want wants wanting plan plans planning intend* hope hopes hoping trying_to tries_to preparing \
         prepares getting_ready looking_to means_to",
    ),
    (HEDGE | SEEMS, "may might seem* appear* first_glance first_sight"),
    (HEDGE | SUPPOSE, "say"),
    (
        SUPPOSE,
        "suppose imagine assume pretend let_us_say picture let_s_say supposing we_start_with we_begin_with \
         start_with begin_with start_from take_the_position take_a_position think_of_a consider_a \
         consider_the_position",
    ),
    (SUPPOSE | EXAMPLE, "for_example for_instance"),
    (
        ALTERS,
        "remov* eras* rub swap* shift* replac* add adding rotat* flip* mirror* move_the another_position \
         different_position another_game new_game last_game last_week last_time yesterday",
    ),
    (PERSON, "you your"),
    (THEY, "they"),
    (THEY | OWNER, "them theirs"),
    (THEY | OWNER | ARTICLE, "their"),
    (
        SHUNS,
        "avoid don_t_play do_not_play never_play don_t_go do_not_go don_t_take do_not_take don_t_choose \
         must_not_play mustn_t_play should_not_play shouldn_t_play stay_away_from keep_away_from \
         steer_clear_of",
    ),
];
