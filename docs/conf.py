"""Sphinx settings, and a directive that has the library draw a picture at build time."""

from docutils import nodes
from docutils.parsers.rst import Directive

import euchre
import euchre.svg

project = "euchre"
release = euchre.__version__
extensions = ["myst_parser", "sphinx.ext.autodoc", "sphinx_copybutton"]
exclude_patterns = ["_build"]
myst_heading_anchors = 3

html_theme = "furo"
html_title = f"euchre {release}"
html_show_copyright = False
copybutton_prompt_text = r">>> |\.\.\. "
copybutton_prompt_is_regexp = True

autodoc_member_order = "bysource"
autodoc_typehints = "signature"
maximum_signature_line_length = 90


class Picture(Directive):
    """Draws the value of the expression that is its content."""

    has_content = True

    def run(self):
        value = eval("\n".join(self.content), dict(vars(euchre)))
        return [nodes.raw("", f"<p>{euchre.svg.draw(value)}</p>", format="html")]


def hide_private_constructors(app, what, name, value, options, signature, returns):
    """Only the library builds these."""
    made_here = "HandState View Game GameView Record RecordedHand Reason Phase NoTrump Suit Rank"
    made_here += " Decision Outcome Batch"
    return ("", None) if what == "class" and name.split(".")[-1] in made_here.split() else None


def describe_slots(app, what, name, value, options, lines):
    """A hand keeps this in a slot, where a view has a documented property."""
    if name == "euchre.HandState.is_over":
        lines[:] = [euchre.View.is_over.__doc__, ""]


def setup(app):
    app.add_directive("picture", Picture)
    app.connect("autodoc-process-docstring", describe_slots)
    app.connect("autodoc-process-signature", hide_private_constructors)
