// The start page. The server says which games there are, and who is partnered with whom.
import { $, ask, make, write } from "./page.js";

const forms = JSON.parse((await ask("/forms")).text);
const title = (name) => name[0] + name.slice(1).toLowerCase().replace("_handed", "-handed").replaceAll("_", " ");
const boxes = []; // by seat, and kept when the game is changed

function box(seat) {
  boxes[seat] ??= make("input", { maxLength: 30, placeholder: "A bot", autocomplete: "off" });
  return make("label", {}, `Seat ${seat + 1}`, boxes[seat]);
}

function drawSides() {
  const { about, sides } = forms[$("form").selectedIndex];
  write("about", about.join(" "));
  const groups = sides[0].length > 1 ? sides : [sides.flat()];
  const legend = groups.length > 1 ? "Partners" : "Each keeps their own score";
  $("sides").replaceChildren(...groups.map((side) => make("fieldset", {}, make("legend", {}, legend), ...side.map(box))));
}

$("form").append(...forms.map(({ name }) => make("option", { value: name }, title(name))));
$("form").onchange = drawSides;
drawSides();

$("start").onsubmit = async (event) => {
  event.preventDefault();
  const { name, sides } = forms[$("form").selectedIndex];
  const people = boxes.slice(0, sides.flat().length).map((input) => input.value);
  const body = JSON.stringify({ form: name, people, skill: Number($("skill").value) });
  $("start").inert = true;
  const answer = await ask("/tables", { method: "POST", headers: { "Content-Type": "application/json" }, body });
  $("start").inert = false;
  if (!answer.ok) return write("trouble", answer.text);
  $("links").append(...JSON.parse(answer.text).map(([person, path]) => {
    const link = new URL(path, location).href;
    const copyable = make("input", { readOnly: true, value: link, onfocus: (focus) => focus.target.select() });
    return make("fieldset", {}, make("label", {}, `The link for ${person}`, copyable),
      make("a", { href: link, target: "_blank" }, `Sit down as ${person}`));
  }));
  $("start").hidden = true;
  $("ready").hidden = false;
};
