"""The plug-in that tells ``st.from_type`` about the public types.

Hypothesis runs it in every program that has this library installed, even one with a module of its
own named ``euchre``. So it is installed outside the package, as ``_euchre_hypothesis``, where it
can be loaded without importing whatever has that name.
"""

import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec
from typing import Any

# Before this release of Hypothesis, a plug-in may not be able to decline to answer.
_OLDEST_HYPOTHESIS = (6, 100)


def register() -> None:
    from hypothesis import strategies, version

    if version.__version_info__ < _OLDEST_HYPOTHESIS or not _is_euchre_this_library():
        return
    kinds = _public_types()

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
    """Whether ``euchre`` names a package that has one of this library's own files in it."""
    folders = _folders_of_euchre()
    if not isinstance(folders, list):
        return False
    return PathFinder.find_spec("_score_keeping", folders) is not None


def _folders_of_euchre() -> object:
    """Where the package named ``euchre`` lies, if there is one. Nothing is imported to find out."""
    if "euchre" in sys.modules:
        return getattr(sys.modules["euchre"], "__path__", None)
    spec = find_spec("euchre")
    if spec is None:
        return None
    return spec.submodule_search_locations


def _public_types() -> list[type]:
    import euchre

    kinds: list[type] = [
        euchre.Card,
        euchre.Deal,
        euchre.Contract,
        euchre.Trick,
        euchre.Rules,
        euchre.Scoring,
        euchre.Auction,
        euchre.Buck,
        euchre.HouseRule,
        euchre.HandState,
        euchre.View,
        euchre.Game,
        euchre.GameView,
    ]
    for name in euchre.__all__:
        value = getattr(euchre, name)
        if isinstance(value, type) and issubclass(value, euchre.Action):
            kinds.append(value)
    return kinds
