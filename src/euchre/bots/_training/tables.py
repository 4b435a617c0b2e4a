"""The tables that the model is trained at, each with its share of the lessons."""

from ... import PRESETS, Auction, Buck, Rules

_PRESET_SHARES = {"STANDARD": 12, "TOURNAMENT": 32, "FIVE_HANDED": 6, "SIX_HANDED": 4, "BRITISH": 4}
_ANY_PRESETS_SHARE = 3
_ANY_OTHERS_SHARE = 0.8

# Between them these have every kind of decision, and the extremes of size.
_OTHERS = [
    Rules(go_under=True, farmers_hand=True, ace_no_face=True),
    Rules(partners_best=True, defend_alone="always", stick_the_dealer=True),
    Rules(no_trump=True, low_no_trump=True),
    Rules(lowest_rank=7, stick_the_dealer=True, must_hold_trump=True),
    Rules(lowest_rank=8, joker=True, go_under=True, discard_upcard=False),
    Rules(alone_must_take_five=True, loner_lead="left_of_loner", defend_alone="against_loner"),
    Rules(sides=4, widow=3),
    Rules(players=2, widow=8, lowest_rank=8, no_trump=True),
    Rules(players=3, lowest_rank=10, stick_the_dealer=True),
    Rules(players=5, lowest_rank=8),
    Rules(players=6, lowest_rank=7),
    Rules(players=6, lowest_rank=7, sides=3, stick_the_dealer=True),
    Rules(called_partner="not_trump", stick_the_dealer=True),
    Rules(players=5, lowest_rank=7, called_partner="not_trump"),
    Rules(players=6, lowest_rank=7, called_partner="any", stick_the_dealer=True),
    Rules(players=3, buck=Buck(forced_suit=None), stick_the_dealer=True),
    Rules(
        copies=2,
        stick_the_dealer=True,
        auction=Auction(minimum=6, moon_points=24),
        no_trump=True,
        low_no_trump=True,
    ),
    Rules(
        copies=2,
        lowest_rank="J",
        no_trump=True,
        auction=Auction(call_points=(18, 12), moon_points=24),
    ),
    Rules(
        stick_the_dealer=True, auction=Auction(call_points=(12,), moon_points=24, maker_leads=False)
    ),
    Rules(players=6, sides=3, copies=2, auction=Auction()),
    Rules(joker=True, widow=1, auction=Auction(minimum=1, repeat=True)),
    Rules(players=2, widow=4, auction=Auction(names_trump=True), no_trump=True, low_no_trump=True),
    Rules(players=3, auction=Auction(), no_trump=True),
    Rules(players=5, lowest_rank=7, widow=2, auction=Auction(minimum=1)),
    Rules(copies=2, lowest_rank=7, auction=Auction(moon_points=32)),
]

SHARES: dict[Rules, float] = {
    **{rules: _PRESET_SHARES.get(name, _ANY_PRESETS_SHARE) for name, rules in PRESETS.items()},
    **dict.fromkeys(_OTHERS, _ANY_OTHERS_SHARE),
}
