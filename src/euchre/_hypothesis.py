"""The plug-in that tells ``st.from_type`` about the public types.

Hypothesis runs it in every program that has this library installed, even one with a module of its
own named ``euchre``. So it is also installed outside the package, as ``_euchre_hypothesis``, where
it can be loaded without importing whatever has that name.
"""

from importlib.machinery import PathFinder
from importlib.util import find_spec
from sys import modules
from typing import Any

# Before this release of Hypothesis, a plug-in may not be able to decline to answer.
_OLDEST_HYPOTHESIS = (6, 100)


def register() -> None:
    from hypothesis import strategies, version

    if version.__version_info__ < _OLDEST_HYPOTHESIS or not _is_euchre_this_library():
        return

    import euchre

    kinds = [
        *(euchre.Card, euchre.Deal, euchre.Contract, euchre.Trick),
        *(euchre.Rules, euchre.Scoring, euchre.Auction, euchre.Buck, euchre.HouseRule),
        *(euchre.HandState, euchre.View, euchre.Game, euchre.GameView),
        *_kinds_of_action(euchre),
    ]

    def strategy(asked: type) -> Any:
        # Hypothesis also asks about whatever one of these classes resembles, such as `Hashable`.
        if asked not in kinds:
            return NotImplemented
        # This import waits, because `euchre.testing` may be what is importing Hypothesis.
        from euchre.testing._by_type import strategy_for

        return strategy_for(asked)

    for kind in kinds:
        strategies.register_type_strategy(kind, strategy)


def _is_euchre_this_library() -> bool:
    if "euchre" in modules:
        folders = getattr(modules["euchre"], "__path__", None)
    else:
        found = find_spec("euchre")
        folders = found.submodule_search_locations if found else None
    return isinstance(folders, list) and bool(PathFinder.find_spec("_hypothesis", folders))


def _kinds_of_action(euchre: Any) -> list[type]:
    values = [getattr(euchre, name) for name in euchre.__all__]
    return [kind for kind in values if isinstance(kind, type) and issubclass(kind, euchre.Action)]
