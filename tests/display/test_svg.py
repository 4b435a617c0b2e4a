import io
import re
from xml.etree import ElementTree

import pytest
from hypothesis import given

import euchre
from euchre import (
    DOUBLE_DECK,
    JOKER,
    STANDARD,
    Card,
    EuchreError,
    ParseError,
    apply,
    new_game,
    new_hand,
    testing,
    undo,
    view,
)
from euchre.svg import draw
from tests.support import FARMER, examples, played_out, random_game, scripted

SVG = "{http://www.w3.org/2000/svg}"


def cards(value, kind):
    groups = ElementTree.fromstring(draw(value)).iter(f"{SVG}g")
    return [
        group.findtext(f"{SVG}text") for group in groups if group.get("class") == f"card {kind}"
    ]


def alternative(value):
    root = ElementTree.fromstring(draw(value))
    assert (root.get("role"), root.get("aria-label")) == ("img", root.findtext(f"{SVG}title"))
    return root.get("aria-label")


def test_a_card_is_named():
    assert (alternative(Card.parse("TH")), cards(Card.parse("TH"), "face")) == (
        "ten of hearts",
        ["10"],
    )
    assert alternative(JOKER) == "joker"


def test_a_view_marks_its_legal_cards_and_turns_the_hidden_ones_down():
    seen = view(scripted("order", "TS", "JD"), 1)
    assert cards(seen, "legal") == ["K", "10"]
    assert sorted(cards(seen, "face")) == ["9", "9", "A", "J"]
    assert len(cards(seen, "back")) == 4 + 5 + 5
    assert alternative(seen) == (
        "Hearts are trump, made by seat 0. Seat 0 holds 4 cards. Seat 1 holds king of hearts, "
        "ten of hearts, nine of spades, nine of diamonds, ace of clubs. Seat 2 holds 5 cards. "
        "Seat 3 holds 5 cards. Seat 0 played the jack of diamonds. Seat 1 is to play a card."
    )


def test_a_hidden_card_does_not_change_the_picture():
    assert draw(view(scripted("order", "TS"), 0)) == draw(view(scripted("order", "9H"), 0))


def test_the_upcard_the_last_trick_and_the_score_are_shown():
    assert len(cards(scripted(), "face")) == 21
    assert ">turned down<" in draw(scripted(*["pass"] * 4))
    assert len(cards(played_out(scripted("order")), "face")) == 4
    assert alternative(new_game(scores=(3, 9, 3, 9))).startswith(
        "Game to 10: 3 for seats 0 and 2, 9 for"
    )


@given(testing.games(testing.rules(), max_hands=1))
def test_every_state_draws_itself_in_a_notebook(game):
    for value in filter(None, [game, view(game, 1), game.hand, view(game, None).hand]):
        assert value._repr_svg_() == draw(value)
        assert alternative(value)
        assert str(value).isascii()


def test_other_values_are_refused():
    with pytest.raises(ParseError):
        draw("<script>")
    with pytest.raises(TypeError, match="not Contract"):
        draw(scripted("order").contract)


@given(testing.hands(testing.rules()))
def test_every_card_lies_on_the_table_with_its_corner_showing(hand):
    root = ElementTree.fromstring(draw(hand))
    felt = root.find(f"{SVG}g/{SVG}rect")
    corners = [
        tuple(map(float, re.findall(r"[\d.-]+", group.get("transform"))))
        for group in root.iter(f"{SVG}g")
        if group.get("class")
    ]
    for number, (x, y) in enumerate(corners):
        assert 6 <= x <= float(felt.get("width")) - 42 and 0 <= y <= float(felt.get("height")) - 68
        for over_x, over_y in corners[number + 1 :]:
            assert not (x - 48 < over_x < x + 24 and y - 68 < over_y < y + 36)


def test_the_twin_of_a_legal_card_is_not_marked_in_another_holding():
    hand = apply(new_hand(seed=1, rules=DOUBLE_DECK), "bid moon H")
    assert len(cards(hand, "legal")) == 8


def test_each_card_has_its_text_and_its_spoken_name_but_a_hidden_one_has_neither():
    picture = ElementTree.fromstring(draw(view(scripted(), 0)))
    cards = [group for group in picture.iter() if "card" in group.get("class", "")]
    assert {(card.get("data-card"), card.get("aria-label")) for card in cards} == {
        (None, "a card face down"),
        ("JH", "jack of hearts"),
        ("JD", "jack of diamonds"),
        ("AH", "ace of hearts"),
        ("AS", "ace of spades"),
        ("9C", "nine of clubs"),
        ("9H", "nine of hearts"),
    }


def test_names_take_the_place_of_seat_numbers_and_stay_text():
    names = ["<script>&\"'", "Bob\x00\x1b", "C" * 500, "Zoë"]
    game = random_game(STANDARD, 1)
    for state in game, undo(game), view(scripted("order"), 1), new_game():
        picture = ElementTree.fromstring(draw(state, names=names))
        words = " ".join(picture.itertext())
        assert "seat" not in words.lower() and names[0] in words and "C" * 21 not in words
        assert not [element for element in picture.iter() if "script" in element.tag]
    with pytest.raises(EuchreError, match="names are by seat: give 4, not 1"):
        draw(game, names=["Ann"])


@pytest.mark.parametrize("value", ["JH", scripted("order"), euchre.new_game()], ids=range(3))
def test_a_picture_shows_in_a_renderer_that_is_no_browser(value):
    cairosvg = pytest.importorskip("cairosvg")
    from PIL import Image

    picture = Image.open(io.BytesIO(cairosvg.svg2png(draw(value).encode())))
    assert picture.getpixel((picture.width // 2, 6))[3] == 255
    assert len(picture.getcolors(10**6)) > 10


def test_a_holding_a_trick_and_a_deal_are_drawn():
    hand = scripted("order", "TS", "JH", "TH")
    for value, count in (
        (hand.holdings[0], 4),
        ("JH, ten of spades", 2),
        (["JH"], 1),
        ((), 0),
        (hand.trick, 2),
        (hand.deal, 24),
    ):
        assert len(ElementTree.fromstring(draw(value)).findall(".//*[@data-card]")) == count
    assert hand.deal._repr_svg_() == draw(hand.deal) and hand.holdings[0]._repr_svg_()
    for value in hand.trick, hand.deal:
        assert "&lt;b&gt;" in draw(value, names=["<b>", "B", "C", "D"])


@given(testing.games(testing.rules(), max_hands=1))
@examples(40)
def test_without_captions_there_is_no_english(game):
    hand = game.hand
    for value in filter(
        None, [game, euchre.view(game, 0), "JH", hand and hand.deal, hand and hand.trick]
    ):
        parts = list(ElementTree.fromstring(draw(value, captions=False)).iter())
        text = " ".join(f"{part.text or ''} {part.get('aria-label', '')}" for part in parts)
        assert not re.search("[a-z]", text)


def test_a_new_deal_leaves_the_upcard_face_up():
    picture = draw(scripted("redeal", holdings=FARMER, farmers_hand=True))
    assert ">up-card<" in picture and "turned down" not in picture
