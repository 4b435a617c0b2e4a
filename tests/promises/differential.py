"""Play the same games here and in release 0.1.0: python -m tests.promises.differential [GAMES]

Each game has random rules, and is disturbed by wrong moves, reneges, undos and reloads. With
--exact, what a later release is free to change must agree too: wording, pictures and bots.
"""

import argparse
import random

import euchre.analysis
import euchre.bots
import euchre.records
import euchre.svg
from tests.promises.release import first_release
from tests.support import as_first_written

FACTS = """rules dealer upcard upcard_suit phase turn is_over contract history holding_sizes trick
    tricks tricks_won points deal holdings seat holding voids unseen scores needs_deal winners"""
CARDS = [rank + suit for suit in "SHDC" for rank in "AKQJT987"] + ["JK"]
SAID = "pass,order,order alone,alone,redeal,bid moon,discard ?,give ?,go under ?,dance,bid 0"
SAID = [*SAID.split(","), *(f"bid {tricks}" for tricks in range(1, 7))]
SAID += [f"call {t}{alone}" for t in "S H D C NT LOW".split() for alone in ("", " alone")]


def random_options(rng):
    """Keywords that release 0.1.0 accepts, with dicts for `scoring` and `auction`."""

    def flags(names):
        return {name: rng.random() < 0.4 for name in names.split()}

    def special():
        return rng.choice([None, rng.randrange(7)])

    options = flags("stick_the_dealer no_trump low_no_trump")
    options |= {"target_score": rng.randint(1, 12), "win_by": rng.randint(1, 3)}
    options["hands_per_game"] = rng.choice([None, rng.randint(1, 3)])
    players = rng.choice([4, 4, 4, 3, 2, None])
    if players is None:
        stakes = {"moon_points": rng.randint(1, 24), "set_points": special()}
        auction = flags("repeat moon_alone") | stakes | {"minimum": rng.randint(1, 6)}
        return options | {"auction": auction}

    options |= flags("discard_upcard must_hold_trump go_under farmers_hand joker")
    options |= {"players": players, "lowest_rank": rng.choice([9, 8, 7])}
    if options["joker"]:
        options |= {"no_trump": False, "low_no_trump": False}
        options["joker_upcard"] = rng.choice(["blind", "blind", "S", "H"])
    usual = {name: rng.randrange(6) for name in "made march lone_march euchre renege".split()}
    rare = {name: special() for name in "lone_euchre lone_defender shutout lone_renege".split()}
    options["scoring"] = rng.choice([{}, usual | rare])
    if players == 4:
        options |= flags("canadian_loner partners_best alone_must_take_five")
        options["loner_lead"] = rng.choice(["left_of_dealer", "left_of_loner"])
        options["defend_alone"] = rng.choice(["never", "against_loner", "always"])
    return options


class Witness:
    """Plays one game through one library, and writes down all that a user could see of it."""

    def __init__(self, library, seed, is_exact):
        self.lib, self.rng, self.is_exact = library, random.Random(seed), is_exact
        self.notes, self.saves = [], []

    def note(self, what, value):
        self.notes.append((what, repr(value)))

    def attempt(self, function, *arguments, **keywords):
        """The result of a call, or None after noting why it was refused."""
        try:
            return function(*arguments, **keywords)
        except self.lib.EuchreError as error:
            facts = [getattr(error, name, None) for name in ("reason", "seat", "action")]
            wording = str(error) * self.is_exact
            self.note(f"refusal of {arguments[1:]}", (type(error).__name__, facts, wording))
            return None

    def look_at(self, state):
        lib = self.lib
        for name in FACTS.split():
            self.note(name, getattr(state, name, "absent"))
        self.note("legal actions", lib.legal_actions(state))
        self.note("save", as_first_written(lib.to_json(state)))
        self.saves.append(lib.to_json(state))
        if self.is_exact:
            self.note("display", (state, str(state), lib.svg.draw(state)))

    def inspect(self, game):
        lib, seat = self.lib, self.rng.choice([None, game.turn, *range(game.rules.players)])
        for state in filter(None, [game, game.hand]):
            self.look_at(state)
            self.look_at(lib.view(state, seat))
        if game.hand and game.hand.tricks:
            self.note("solved", lib.analysis.action_values(game.hand))
        if self.is_exact and game.turn is not None:
            seen = lib.view(game, game.turn)
            bots = lib.bots.advise, lib.bots.RandomBot(), lib.bots.SearchBot(samples=2)
            self.note("bots", [bot(seen) for bot in bots])
            self.note("sample", lib.analysis.sample(lib.view(game.hand, seat), 1))

    def check_record(self, game):
        records, rng = self.lib.records, self.rng
        text = self.attempt(records.dumps, game)
        self.note("record", text)
        if not text:
            return
        one, other = (f'"{card.capitalize()}"' for card in rng.sample(CARDS, 2))
        head, mark, play = text.partition('"calls"')
        bare = head.replace("playerCards", "x") + mark + play.replace('"discard"', '"x"')
        spoilt = other.join(rng.choice([text, bare]).rsplit(one, 1))
        for record in map(records.loads, [text, bare, spoilt]):
            replay = records.replay(record)
            problems = [(p.hand, p.trick, p.seat, p.card) for p in replay.problems]
            self.note("replay", (replay.scores, [hand.history for hand in replay.hands], problems))
            self.note("problems", [str(p) for p in replay.problems if self.is_exact])
            seen = self.attempt(records.positions, record, 0, seat=rng.randrange(2))
            self.note("positions", [as_first_written(self.lib.to_json(v)) for v in seen or ()])
            self.note("states", self.attempt(records.states, record, 0))

    def dealt(self, game):
        """Some deals are stacked, because a farmer's hand and a turned-up joker are rare."""
        lib, rng, rules = self.lib, self.rng, game.rules
        seed, size = rng.getrandbits(128), 6 if rules.auction else 5
        if rng.random() < 0.5:
            return lib.next_hand(game, seed=seed)
        cards = list(lib.shuffle(seed, rules=rules))
        low = [card for card in cards if card.rank and card.rank <= 10][: rng.randint(3, 5)]
        cards = low + [card for card in cards if card not in low]
        if rules.joker and rng.random() < 0.5:
            cards.remove(lib.JOKER)
            cards.insert(size * rules.players, lib.JOKER)
        packets = [size] * rules.players
        deal = lib.deal_cards(cards, dealer=rng.randrange(2), rules=rules, packets=packets)
        return lib.next_hand(game, deal)

    def disturbed(self, game):
        lib, rng = self.lib, self.rng
        held = game.hand.holdings[game.turn or 0] if game.hand else ()
        cards = [*map(str, held), *rng.sample(CARDS, 3)]
        verb = rng.choice(["", "play ", "discard ", "give ", "renege "])
        tries = rng.choice(SAID), verb + rng.choice(cards), f"go under {' '.join(cards[-5:][:3])}"
        for text in tries:
            seat = rng.choice([None, game.turn, 0])
            self.note(text, self.attempt(lib.apply, game, text, seat=seat))
            if game.hand and (action := self.attempt(lib.parse_action, text)):
                self.note(text, self.attempt(lib.apply, game.hand, action))
        match rng.randrange(30):
            case 0:
                return self.attempt(lib.renege, game, rng.choice(cards)) or game
            case 1:
                return self.attempt(lib.undo, game) or game
            case 2:
                return lib.from_json(lib.to_json(game))
        return game

    def play(self):
        lib, rng = self.lib, self.rng
        options = random_options(rng)
        for name, kind in ("scoring", lib.Scoring), ("auction", lib.Auction):
            options |= {name: kind(**options[name])} if name in options else {}
        rules = lib.Rules(**options)
        game, timidity = lib.new_game(rules, dealer=rng.randrange(rules.players)), rng.random()
        while not game.is_over and len(game.hands) < 2:
            legal = lib.legal_actions(game)
            self.note("legal actions", legal)
            if not legal:
                game = self.dealt(game)
            elif lib.Pass() in legal and rng.random() < timidity:
                game = lib.apply(game, "pass")
            else:
                game = lib.apply(game, rng.choice(legal))
            game = self.disturbed(game)
            if game.turn is None or rng.random() < (0.05 if game.hand.tricks else 0.3):
                self.inspect(game)
        self.check_record(game)
        return self


def compare(seed, is_exact=False):
    then, now = (Witness(lib, seed, is_exact).play() for lib in (first_release(), euchre))
    for old, new in zip(then.notes, now.notes, strict=False):
        assert new == old, f"game {seed} differs.\nRelease 0.1.0: {old}\nNow: {new}"
    assert len(now.notes) == len(then.notes)
    for save in then.saves:
        assert as_first_written(euchre.to_json(euchre.from_json(save))) == save
    return len(now.notes)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="?", type=int, default=2000)
    parser.add_argument("--exact", action="store_true")
    given = parser.parse_args()
    notes = sum(compare(seed, given.exact) for seed in range(given.games))
    print(f"{given.games:,} games agree with release 0.1.0 in all of {notes:,} observations")
