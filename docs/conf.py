"""Sphinx settings, links for the names in signatures, and a directive that draws a picture."""

import re

from docutils import nodes
from docutils.parsers.rst import Directive
from sphinx.util.inspect import TypeAliasForwardRef

import euchre
import euchre.svg

project = "euchre"
release = euchre.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx_copybutton"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3
nitpicky = True
default_role = "py:obj"  # so that docstrings need no markup that would clutter help()

html_theme = "furo"
html_title = f"euchre {release}"
html_show_copyright = False
copybutton_prompt_text = r">>> |\.\.\. "
copybutton_prompt_is_regexp = True

add_module_names = False
autodoc_default_options = {"members": True}
autodoc_member_order = "bysource"
maximum_signature_line_length = 90
python_use_unqualified_type_names = True
toc_object_entries_show_parents = "hide"

ALIASES = """Action ActionLike CalledPartner CardLike CardsLike DefendAlone History LonerLead
    SameGame SameSave SameState Saveable State Trump Event ArrayLike""".split()
autodoc_type_aliases = {name: name for name in ALIASES}
TypeAliasForwardRef.__repr__ = lambda alias: alias.name  # or one inside a generic type is garbled

# Where other projects describe their names. Intersphinx would need the network to find out.
PYTHON = "https://docs.python.org/3/library"
ELSEWHERE = {
    r"bool|float|int|object|type": f"{PYTHON}/functions.html#{{name}}",
    r"bytes|dict|list|str|tuple": f"{PYTHON}/stdtypes.html#{{name}}",
    r"None": f"{PYTHON}/constants.html#None",
    r"slice": f"{PYTHON}/functions.html#slice",
    r"(Type|Value)Error": f"{PYTHON}/exceptions.html#{{name}}",
    r"(collections\.abc|os|types|typing)\.\w+": f"{PYTHON}/{{module}}.html#{{name}}",
    r"concurrent\..*Executor": f"{PYTHON}/concurrent.futures.html#concurrent.futures.Executor",
    r"attrs\.evolve": "https://www.attrs.org/en/stable/api.html#attrs.evolve",
    r"numpy\..*|NDArray|ArrayLike": "https://numpy.org/doc/stable/reference/typing.html",
    r"hypothesis\..*": "https://hypothesis.readthedocs.io/en/latest/reference/strategies.html",
}


class Picture(Directive):
    """Draws the value of the expression that is its content."""

    has_content = True

    def run(self):
        value = eval("\n".join(self.content), dict(vars(euchre)))
        return [nodes.raw("", f"<p>{euchre.svg.draw(value)}</p>", format="html")]


def link(app, env, node, content):
    """Link a name that is written without its public module, or that belongs to another project."""
    name, python = node["reftarget"], env.domains["py"]
    for pattern, address in ELSEWHERE.items():
        if re.fullmatch(pattern, name):
            address = address.format(name=name, module=name.rpartition(".")[0])
            return nodes.reference("", "", content, refuri=address)
    if name.endswith("HandOrView"):  # a game and its view share these properties
        name = "HandState" if node["py:class"] == "Game" else "View"
        content = nodes.Text(name)
        node.clear()  # or its own text would be used
    if name.endswith("HouseSettings"):  # `Rules` knows a house rule only by this base class
        name = "HouseRule"
        content = nodes.Text(name)
        node.clear()
    short = name.rpartition(".")[2] if name.startswith("euchre.") else name
    for public in (f"{module}.{short}" for module in sorted(python.modules)):
        if public in python.objects:
            return python.resolve_xref(
                env, node["refdoc"], app.builder, "obj", public, node, content
            )
    return None


def hide_private_constructors(app, what, name, value, options, signature, returns):
    """Only the library builds these."""
    made_here = "HandState View Game GameView Record RecordedHand Batch".split()
    is_hidden = name.split(".")[-1] in made_here or hasattr(value, "__members__")
    return ("", None) if what == "class" and is_hidden else None


def setup(app):
    app.add_directive("picture", Picture)
    app.connect("missing-reference", link)
    app.connect("autodoc-process-signature", hide_private_constructors)
