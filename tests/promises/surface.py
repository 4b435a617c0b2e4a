"""The public names and signatures, one to a line. To record additions:

python -m tests.promises.surface > tests/promises/surface.txt
"""

import enum
import importlib
import inspect
from importlib.util import find_spec

CAN_LEARN = bool(find_spec("pettingzoo") and find_spec("numba"))
PUBLIC_MODULES = [
    importlib.import_module(f"euchre{name}")
    for name in (
        "",
        ".records",
        ".analysis",
        ".bots",
        ".svg",
        ".testing",
        ".events",
        ".words",
        ".tournament",
        ".house",
        ".stats",
    )
]
PUBLIC_MODULES += [importlib.import_module("euchre.learning")] if CAN_LEARN else []
BUILT_BY_THE_LIBRARY = "HandState View Game GameView RecordedHand Batch".split()


def signature(value):
    parameters = inspect.signature(value).parameters.values()
    if getattr(value, "__name__", "") in BUILT_BY_THE_LIBRARY:
        return ""
    return str(inspect.Signature([p.replace(annotation=p.empty) for p in parameters]))


def describe(name, value):
    if inspect.isfunction(value):
        yield name + signature(value)
    elif not inspect.isclass(value):
        yield name
    elif issubclass(value, enum.Enum):
        yield from (f"{name}.{member.name} = {member.value!r}" for member in value)
    elif issubclass(value, Exception):
        yield f"{name} < {value.__base__.__name__}"
        yield from (f"{name}.{field}" for field in inspect.get_annotations(value))
    else:
        yield name + signature(value)
        yield from (f"{name}.{field}" for field in dir(value) if not field.startswith("_"))


def surface():
    return [
        line
        for module in PUBLIC_MODULES
        for name in sorted(module.__all__)
        for line in describe(f"{module.__name__}.{name}", getattr(module, name))
    ]


if __name__ == "__main__":
    print(*surface(), sep="\n")
