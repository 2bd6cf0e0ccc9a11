"""South declares, and plays North's cards too."""

NO_TRUMPS = "1NT Pass 3NT"
SPADES = "1S Pass 4S"

SOLID_TRUMPS = """
                  QJ6.K83.Q542.752
    32.QJT5.KT6.J943            875.9762.A98.T86
                  AKT94.A4.J73.AKQ
"""


def test_win_in_the_short_hand(next_card):
    assert next_card(SOLID_TRUMPS, SPADES, "HQ") == "H3"


def test_draw_trumps_starting_with_the_short_hands_honours(next_card):
    assert next_card(SOLID_TRUMPS, SPADES, "HQ HK H2 H4") == "SQ"


def test_do_not_overtake_the_other_hands_winner(next_card):
    assert next_card(SOLID_TRUMPS, SPADES, "HQ HK H2 H4, SQ S5") == "S4"


def test_stop_drawing_trumps_when_the_defenders_have_none(next_card):
    cards = "HQ HK H2 H4, SQ S5 S4 S2, SJ S7 S9 S3, S6 S8 ST C3"
    assert next_card(SOLID_TRUMPS, SPADES, cards)[0] != "S"


def test_ruff_losers_in_dummy_before_drawing_trumps(next_card):
    deal = """
                      J86.8.Q6542.7532
        32.KQJT5.KT.J984            754.962.J987.KQT
                      AKQT9.A743.A3.A6
    """
    assert next_card(deal, SPADES, "HK H8 H2 HA") == "H3"
    assert next_card(deal, SPADES, "HK H8 H2 HA, H3 H5") == "S6"


def test_discard_a_loser_before_losing_the_lead_in_trumps(next_card):
    deal = """
                      JT86.A83.AKQ.753
        A2.KQJT.T65.J984            54.962.J9874.AT2
                      KQ973.754.32.KQ6
    """
    assert next_card(deal, SPADES, "HK HA H2 H4") == "DA"
    assert next_card(deal, SPADES, "HK HA H2 H4, DA D4 D2 D5, DK D7 D3 D6, DQ D8") == "H5"


def test_eight_ever(next_card):
    deal = """
                      AKJ6.K83.A42.753
        Q82.QJT5.T65.J98            T9.9762.J987.AT2
                      7543.A4.KQ3.KQ64
    """
    assert next_card(deal, SPADES, "HQ H3 H2 HA, S3 S2") == "SJ"


def test_nine_never(next_card):
    deal = """
                      AKJ6.K83.A42.753
        82.QJT5.T65.J984            QT.9762.J987.AT2
                      97543.A4.KQ3.KQ6
    """
    assert next_card(deal, SPADES, "HQ H3 H2 HA, S3 S2") == "SK"


def test_finesse_with_nine_once_a_defender_has_shown_out(next_card):
    deal = """
                      AKJ6.K83.A42.753
        QT82.QJT5.T6.J98            .9762.J9875.AT42
                      97543.A4.KQ3.KQ6
    """
    assert next_card(deal, SPADES, "HQ H3 H2 HA, S3 S2 SK C2, D2 D5 DK D6, S4 S8") == "SJ"


def test_cross_to_dummy_to_lead_towards_the_honours(next_card):
    deal = """
                      765.K83.AK42.753
        82.QJT5.T65.J984            K43.9762.J98.AT2
                      AQJT9.A4.Q73.KQ6
    """
    assert next_card(deal, SPADES, "HQ H3 H2 HA") == "D3"


ONE_STOPPER = """
                  64.K83.QJT94.A52
    KQJT3.T95.62.J94            982.QJ42.A85.T86
                  A75.A76.K73.KQ73
"""


def test_hold_up_the_ace_until_the_third_round(next_card):
    assert next_card(ONE_STOPPER, NO_TRUMPS, "SK S4 S2") == "S5"
    assert next_card(ONE_STOPPER, NO_TRUMPS, "SK S4 S2 S5, SQ S6 S8") == "S7"


def test_do_not_hold_up_with_the_contract_in_hand(next_card):
    deal = """
                      64.K83.AQJT4.A52
        KQJT3.T95.62.J94            982.QJ42.985.T86
                      A75.A76.K73.KQ73
    """
    assert next_card(deal, NO_TRUMPS, "SK S4 S2") == "SA"


def test_set_up_the_long_suit_before_cashing_winners(next_card):
    assert next_card(ONE_STOPPER, NO_TRUMPS, "SK S4 S2 S5, SQ S6 S8 S7, SJ H3 S9 SA") == "DK"


def test_refuse_a_finesse_that_risks_the_contract(next_card):
    deal = """
                      64.K83.AQ94.A542
        KQJT32.T95.62.J9            98.QJ42.KJT8.T86
                      A75.A76.753.KQ73
    """
    cards = "SK S4 S8 SA, D3 D2"
    assert next_card(deal, "2NT", cards) == "DA"
    assert next_card(deal, NO_TRUMPS, cards) == "DQ"


def test_overtake_to_reach_a_dummy_with_no_other_entry(next_card):
    deal = """
                      64.832.AQJT94.52
        KQJT3.T95.62.J94            982.QJ4.8753.T86
                      A75.AK76.K.AKQ73
    """
    assert next_card(deal, NO_TRUMPS, "SK S4 S2 SA, DK D2") == "DA"


def test_let_the_lead_run_up_to_a_guarded_queen(next_card):
    deal = """
                      A64.K83.QJT4.A52
        KJ932.T95.62.J94            T8.QJ42.A985.T86
                      Q75.A76.K73.KQ73
    """
    assert next_card(deal, NO_TRUMPS, "S3") == "S4"
