//! English words and phrases, by class.

use crate::grammar::class::*;

#[rustfmt::skip]
pub(in crate::grammar) const WORDS: Words = &[
    // Words that say nothing.
    (UNKNOWN, "good|losing|winning|quiet_one here_is middle_one you_draw_that|this|it|the solid_block single_turn \
        drew_a_fresh|new|grid|board has_a_gap"),
    (DEED | PAST | UNKNOWN, "saw came got"),
    (IDIOM, "the a an isn't|aren't_just|only|merely no_mere both own very really actually simply just indeed even \
        clearly plainly of_course by_the_way no_doubt not_only|just without_a_doubt as_you_can_see \
        as_you|we_see|know|remember as_i|we_said|say as_always|usual if_you_like|please|remember|look \
        if_you_look_closely|carefully to_be_honest|fair|sure all_right mind_you make_no_mistake noughts_and_crosses \
        tic_tac_toe does do it's that_is_to_say for_once of_them i_must_say easily certainly surely quite perfectly \
        sadly real at_all to_choose_from on_the_other_hand from_winning at_the_same_time dead big lone different \
        possible available just_in_time i_think|thought direct to_pick_from along_the_way from_now_on what's_more \
        namely let_us_take_stock this_turn as|just_as_he|she_said all_the_same and_yet every_bit for_their|its_part \
        it_follows_that when_we|you_count|look|check of_her|his|its|their_own i_make_that|it as_it_happens|were \
        between_ourselves truth_be_told believe|trust_me believe_it_or_not come_to_think_of_it \
        to_put_it_plainly|simply|mildly|bluntly in_all_honesty|fairness|seriousness for_the_record \
        to_be_honest|fair|frank|precise|clear|sure needless_to_say all_in_all after_all above_all first_of_all \
        at_any_rate in_any_case as_a_matter_of_fact for_what_it's_worth i_must|should|dare_say|add|admit|confess \
        if_you_ask_me so_to_speak mark_my_words i_think|believe|suppose|reckon in_other_words to_tell_the_truth \
        like_it_or_not in_turn which_tells|shows_us_that which_means_that which_means sure_enough \
        what_a_shame|pity_that truth_is_that"),

    // Who.
    (CROSSES, "x crosses"), (CROSSES | SINGLE, "cross an_x"), (CROSSES | OWNER, "x's"),
    (CROSSES | RECEIVER, "lets|allows_x|crosses"), (NOUGHTS, "o noughts circles"),
    (NOUGHTS | SINGLE, "nought circle an_o"), (NOUGHTS | OWNER, "o's"), (NOUGHTS | RECEIVER, "lets|allows_o|noughts"),
    (THEY, "they"), (THEY | OWNER, "their theirs them"), (WE, "we you"), (WE | RECEIVER, "us"), (RIVAL, "opponent"),
    (RIVAL | OWNER, "opponent's"),
    (PERSON, "he she his her tom sam ben max jack harry oliver charlie alex dan joe emma anna amy mia lily lucy \
        sophie ella kate maya priya zoe someone somebody noah oscar jake finn leo ravi raj omar ali freddie alfie \
        george josh luke tim jamie ellie chloe grace ruby evie isla freya sara amir poppy hannah molly amelia"),
    (PERSON | AFFIRMS, "i"), (OWNER | OUT_OF, "of by out_of"), (RECEIVER, "for"), (RECEIVER | ON, "to"),
    (HAS | IS, "has have"), (AGAINST | UNDER, "against"), (PLAYS_AS, "you|we_are|play_as"),

    // Where, and how many.
    (LINE, "line lines"), (LINE | ADJECTIVE, "row rows column columns diagonals"),
    (LINE | COMPLETES | NOUN, "three_in_a_row three_in_a_line"),
    (SQUARE, "square squares cell cells spot spots place places"), (CORNER, "corner corners"),
    (EDGE, "edge edges side_square|cell"), (ON, "on at in into onto along down one_on|at"),
    (THROUGH | NOUN, "through"), (THROUGH, "run|runs|pass|passes|go|goes_through lies|lie_on"),
    (BOARD, "board game position grid diagram picture"), (BOARD | THIS, "this|that_one"),
    (CROSSES | MANY, "both_crosses"), (NOUGHTS | MANY, "both_noughts"), (MARK | MANY, "both_marks"),
    (EMPTY_BOARD, "empty|blank|fresh_board|grid board|grid_is_empty"), (MARK, "mark marks"),
    (ALL, "any every each anywhere all completely entirely whole either_side|player|way|corner|of|one"),
    (OTHER, "other others another else"), (OTHER | NEAR, "any_square|move|cell_but"),
    (NEAR, "next_to beside near between above below under left_of right_of around its_centre|center|middle \
        anything|nothing_but except other_than on_the_left|right opposite middle|centre_of across between_them \
        in_between"),
    (NEAR | FROM, "from"), (NEAR | ADJECTIVE, "top bottom far"),

    // What is said.
    (STANDS, "sit sits sitting stand stands standing lies owns hold belong* holds contains house* occupy occupies \
        occupying you_can_see tucked nestled parked perched"),
    (TAKES, "take takes taking grab* choose* pick picks claiming"), (TAKES | PAST, "took chose picked filled"),
    (TAKES | PAST | YET, "has|have_taken|claimed|grabbed"),
    (PLAYS, "play plays playing played goes going put puts putting placed placing add adds added tries try steps \
        moving dropping drops lands land continues_with pop pops attack*_with go glad_to_go slip*_into|in|a popping \
        step"),
    (PLAYS | PAST, "went drew_his|her|my|an"),
    (PLAYS | THERE, "go|goes|play|plays|went_there playing|going_there by_playing|going_there"),
    (PLAYS | TURN | MOVE, "moves"), (PLAYS | BY | INFINITIVE, "by_playing|putting|placing|going|moving"),
    (PLAYS | PAST | ORDINAL, "just_moved"), (ANSWERS, "answer* replie* respond*"), (ANSWERS | MOVE | NOUN, "reply"),
    (STARTS, "start* begin* opens opened"), (STARTS | PAST, "began begun went_first"),
    (MOVE | NOUN, "choice way ways option options this|that|the_block"), (MOVE | NOUN | OWN_MOVE, "move"),
    (MOVE | NOUN | MAKES, "ways_to route* paths"),
    (TURN, "goes|moves|plays|go|move|play_next plays|play|move|moves|goes_now about_to_move the_one_to_move|play \
        up_next next_to_play|move next_one_to_play|move make|makes|has|have_the_next_move next_to_move|play|go \
        holding|holds|has_the_pencil|pen is|are_next due_to_play|move move_belongs who_moves|plays|goes \
        moves|plays_now"),
    (TURN | PLAYS, "to_move|play|go"),
    (TURN | NOUN, "turn pencil_goes|passes next_move_belongs|is next_player on_the_move"),
    (TURN | NOUN | IS, "over_to next_mark your_move|turn|go has|have_the_move pen|pencil|chalk_is_with \
        turn_passes|goes|belongs on_move"),
    (TURN | NOUN | CROSSES | OWNER, "x's_go"), (TURN | NOUN | NOUGHTS | OWNER, "o's_go"),
    (TURN | NOUN | ASKS | PERSON, "whose_go"),
    (FREE | ADJECTIVE, "free untouched empty vacant unoccupied blank gap gaps is|are_still_open"),
    (FULL, "taken full is|are|already|now_filled been_made|played|placed occupied"), (THREAT, "threaten*"),
    (THREAT | NOUN, "threat threats"), (THREAT | AIMS, "aim* eyeing attack*"),
    (THREAT | NOUN | AGAINST, "danger faces|face_a_threat"),
    (THREAT | NOUN | AGAINST | NOT | IS, "faces_no_threat|threats"), (NEEDS, "needs need lacks needed"),
    (NEEDS | WIN, "move|step|mark_from|away step|move|mark_away_from"), (FORK, "forking"),
    (FORK | NOUN, "fork double_threat"), (FORK | MANY, "forks"),
    (BLOCK, "block* stop stops stopping cover* defend* guard* close closes prevents \
        stop|stops|block|blocks|prevents_x|o|crosses|noughts stop|stops|block|blocks_the_crosses|noughts deal*_with \
        parries"),
    (BLOCK | NOUN, "defence defense"), (BLOCK | THERE, "blocking|block|blocks_there"),
    (BLOCK | ONLY | ADJECTIVE, "one_defence|defense"), (BLOCK | ADJECTIVE | PAST, "is|are_blocked"),
    (SAVES, "save* saving help helps surviv* rescue* escape* hold|holds_on|out hold|holds_the_game \
        avoid*_defeat|losing|loss alive hang|hangs_on"),
    (SAVES | ADJECTIVE, "safe"),
    (WIN, "wins win beat|beats_x|o|crosses|noughts come|comes_out_ahead|on triumph* prevail* \
        take|takes_the_win|game|prize is|are_the_winner|winners|champion going|sure|bound_to_win \
        is_sure|certain_to_win seals_the_game|win goes|go_on_to_win comes_out_the_winner|winners"),
    (WIN | PAST, "won were_the_winners"), (WIN | NOUN, "a|the_win victory winner"), (WIN | ADJECTIVE, "winning"),
    (WIN | INFINITIVE, "to_win"), (WIN | BEST_PLAY, "force|forces_a_win"),
    (WIN | NOUN | MAKES, "winning_strategy|advantage victory_goes|belongs|went hand*_the_game game_goes|went_to"),
    (WIN | NOUN | AT_ONCE, "immediate|instant_win"), (WIN | NOUN | BEST_PLAY, "forced_win*"),
    (LOSS, "lose loses doomed beaten costs"), (LOSS | PAST, "lost"), (LOSS | NOUN, "loss defeat disaster"),
    (LOSS | ADJECTIVE, "losing hopeless loser fatal"), (DRAW, "draws"),
    (DRAW | NOUN, "a|the_draw|tie drawn tied ends_level ended|finishes_level stalemate draw no_more|better_than_draw \
        no_more|better_than_a_draw"),
    (DRAW | ADJECTIVE, "drawing"),
    (DRAW | MAKES, "hold|holds|held_the|a_draw keeps_the_game_level keeps_things_even|level keeps_the_balance ties"),
    (DRAW | MAKES | PAST, "drew"), (MISTAKE, "blunders slips errs overlook* blundered forgets_to forgets"),
    (MISTAKE | NOUN, "mistake blunder error"), (MISTAKE | ADJECTIVE, "bad wrong careless*"), (GOOD, "will_do"),
    (GOOD | ADJECTIVE, "good_enough"),
    (GOOD | ADJECTIVE | CARE, "correct best good forced_move sound fine a_must as_good"),
    (GOOD | ADJECTIVE | MOVE, "right_move|moves|reply|square|choice best_bet"),
    (COMPLETES, "complet* finish* wrap*_up"), (COMPLETES | TAKES, "fill fills filling"),
    (COMPLETES | BOARD, "finish*_the_job|game"),
    (ENDS, "over end ends ended result"), (ENDS | NOT | IS, "continues still_going goes_on"),
    (ENDS | FUTURE, "should_end"), (MISSES, "miss* throws|threw|throw wastes slip gives_away gives_the_win_away"),
    (MAKES, "makes making made creating give gives giving lead leads keeps keep sets_up secures brings forces \
        creates created earns hands enough_for|to scored recorded guarantee* ensures leaves manages handed delays \
        postpones reach reaches gave carries"),
    (MAKES | INFINITIVE, "make create"), (MAKES | RECEIVER | IS, "gets get"),
    (IS, "is are there's be been happens_to_be"), (IS | PRONOUN, "there"),
    (IS | PAST, "was were had did"), (IS | FUTURE, "will"),
    (IS | YET, "left remain*"),

    // Forms.
    (ORDER, "sketch start|begin_with_a|an set_up mark_the mark_with \
        draw_a|an|two|three|it|them|this|one|your|our|these|each|yourself draw_the_position|board|grid draw_that"),
    (ORDER | UNREAL, "find"), (ORDER | CROSSES, "draw_crosses draw_x's|x"),
    (ORDER | NOUGHTS, "draw_noughts draw_o's|o"),

    // What changes a meaning.
    (NOT, "not doesn't don't isn't aren't hasn't haven't didn't won't no_longer fails_to fail_to wasn't weren't"),
    (NOT | YES, "no none"), (NOT | CAN, "cannot can't no_way couldn't"), (NOBODY, "nothing anything"),
    (NOBODY | PERSON, "nobody no_one neither"), (ONLY, "only merely exactly"), (ONLY | ADJECTIVE, "the_only"),
    (ONLY | ADJECTIVE | MOVE, "the_only_one_that"), (CAN, "can could may might able"),
    (MUST, "must should has|have|needs|need_to forced had_better"),
    (WANTS, "want* hope* hoping plan* trying wait* looking itching belongs_on|at|in likes fancies look*_for"),
    (WANTS | AT_ONCE, "about_to ready all_set poised lining_up"),
    (AT_ONCE, "this_very_move|turn at_once immediate* right_now|away straight_away on_the_spot instantly in_one \
        in_one_move instant outright with|in_a_single_move with_one_move"),
    (AT_ONCE | FUTURE, "next_move|turn"), (YET, "still already again"), (YET | SO_FAR, "yet so_far"),
    (TOO, "too also so_does|do either as_well"),
    (BEST_PLAY, "best|perfect|correct|careful|accurate|good|optimal|sensible|proper|sound_play \
        best|perfect|careful|accurate|optimal_defence|moves by_force \
        play|plays|playing|played_perfectly|correctly|well|carefully|sensibly|properly with_care whatever_happens"),
    (THEN, "then next after_it after_which"), (THEN | RESUMES, "after_that|this after_her|his|my|your|our_move"),
    (THEN | YET | NOW, "now"),
    (HERE, "here today our|this_board|diagram|position from_here on|in_this_one position|board_shown"),
    (IF, "if once"),
    (AFTER, "after"), (SUPPOSE, "suppose let's for_example say picture_this"), (SUPPOSE | AWAY, "imagine pretend"),
    (INSTEAD, "instead rather however better"), (INSTEAD | OR, "or"), (INSTEAD | NEAR, "instead_of rather_than"),
    (HEDGE, "almost mark|marks_more|ahead|behind|fewer nearly looks seem* perhaps maybe hardly chance* risk* false \
        fake tempting old avoid* despite mistaken|taken_for allowed allow* lets at_least|most more|fewer_than \
        the_mistake|error hands_over some_fork half out_of_reach ignoring leaving feels|felt_like each_other look_like \
        begging come_to_nothing"),
    (HEDGE | FUTURE, "would"), (HEDGE | AGAINST, "without"), (HEDGE | MAKES, "let"),
    (UNREAL, "had_x|o|crosses|noughts unless as_though|if when whenever until before so_that whether"),
    (UNREAL | INSTEAD, "otherwise or_else"),
    (GENERAL, "always usually often sometimes never whoever beginners many_people and_so_on take_turns \
        many|most|some_children|pupils|players|of_you computer*"),
    (GENERAL | IS, "called we_call what_we_call"),
    (REPORT, "says said thinks thought reckon* claims claimed believe* insist* guess* verdict_was \
        may|might_suppose|think wrote writes suggest* shout* tell_me tells told according \
        people|pupils|children|some_think they_think assume* don't|not_think wrong_to answered_that called_it \
        counted counts sees announc* is|was_sure|certain|convinced declares circled votes calls_it calls"),
    (ELSEWHERE, "tomorrow remove* erase* swap* \
        another|other|different|previous|bigger_board|game|position|diagram|puzzle|page \
        last_game|position|puzzle|page mirror* upside in_theory poster textbook worksheet"),
    (ELSEWHERE | BOARD, "game|position_where game_went_on next_page|board|puzzle|diagram at_the_start|beginning skip \
        board_by|on|at_the_window|wall last_board|picture|diagram overleaf"),
    (AWAY | UNKNOWN, "flip* rotat* rematch reflect* slide quarter|half_turn copied your_copy \
        on|in_that_board|grid|diagram|position|game|one further_down over_the_page"),
    (AT_HAND | UNKNOWN, "our figure screen example puzzle moment point stage present situation case current given"),
    (BACK | HERE, "ours our_game|table original by_contrast back_on|to_our|the_real"),
    (ELSEWHERE | ORDER, "invent* make_up"), (LONG_AGO, "yesterday* earlier ago last_week*|time|lesson*"),
    (UNDER, "with"), (CARE | UNKNOWN, "perfect* careful* accurate* optimal* correctly properly sensibly"),
    (HOWEVER, "whatever wherever no_matter however_well|hard|carefully whichever even_if"),
    (CHOOSE, "select_all target_position goal choose_between|from choice_of statement* true_or_false prove which_of \
        find|correct|spot|fix_the_mistake|error task false|true_claim|claims|sentence tick_the circle_one|it|the \
        pick|choose_one|the choices claim_that"),
    (QUIZ | UNKNOWN, "truth truths fib* quiz* a_lie test ticket sort cross_out"),
    (REFUTES, "not_so|true|quite that|this_is_wrong|false that's_wrong|false is|are_mistaken illusion wishful \
        count|look|think|try_again not_so_fast so_much_for so_they|he|she_think*|thought|say*"),
    (AS, "as"), (PROVIDED, "luck lucky against_a_beginner"), (AFFIRMS, "should|will_find|see answer_is_that"),
    (AFFIRMS | UNKNOWN, "notice* note see remember* means shows clear know tells_us found find_that worked_out \
        turns_out out check* realis* observe* we|you_find we|you_will_find true"),
    (AFFIRMS | ORDER, "don't_miss|forget|overlook"), (ASKS, "why what how"), (ASKS | PERSON, "who whose"),
    (ASKS | SQUARE | WHICH, "where"), (ASKS | NUMBER | ADJECTIVE, "how_many"), (YES, "yes"),

    // What points back.
    (THIS, "this it that's"), (THIS | HIGHLIGHTED, "highlighted marked"), (THIS | THAT, "that"),
    (THERE, "that_square|cell"), (RESUMES, "anyway back_to this_time in_fact in_truth"),
    (AMONG, "one_of one_of_them|these|those"),

    // What parts clauses.
    (AND, "and so because since while"), (BUT, "but though although"), (WHICH | THIS, "which"),
];
