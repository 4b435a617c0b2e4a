// The start page. The server says which games there are, and who is partnered with whom.
import { $, ask, hostedTables, insistOn, make, write } from "./page.js";

const boxes = []; // by seat, and kept when the game is changed

function title(name) {
  const words = name.toLowerCase().replace("_handed", "-handed").replaceAll("_", " ");
  return words[0].toUpperCase() + words.slice(1);
}

function box(seat) {
  boxes[seat] ??= make("input", { maxLength: 30, placeholder: "A bot", autocomplete: "off" });
  return make("label", {}, `Seat ${seat + 1}`, boxes[seat]);
}

function drawSides() {
  const { about, sides } = forms[$("form").selectedIndex];
  write("about", about.join(" "));
  const groups = sides[0].length > 1 ? sides : [sides.flat()];
  const legend = groups.length > 1 ? "Partners" : "Each keeps their own score";
  const drawGroup = (seats) => make("fieldset", {}, make("legend", {}, legend), ...seats.map(box));
  $("sides").replaceChildren(...groups.map(drawGroup));
}

function drawHosted() {
  const tables = Object.entries(hostedTables()).reverse();
  const drawLink = ([href, links]) => make("a", { href }, links.map(([name]) => name).join(", "));
  $("hosted").hidden = !tables.length;
  $("tables").replaceChildren(...tables.map(drawLink));
}

async function startTable(event) {
  event.preventDefault();
  const { name, sides } = forms[$("form").selectedIndex];
  const people = boxes.slice(0, sides.flat().length).map((input) => input.value);
  const body = JSON.stringify({ form: name, people, skill: Number($("skill").value) });
  const headers = { "Content-Type": "application/json" };
  $("submit").disabled = true;
  const answer = await ask("/tables", { method: "POST", headers, body });
  if (answer.ok) return location.assign(answer.headers.get("Location"));
  write("trouble", answer.text);
  $("submit").disabled = false;
}

drawHosted();
const forms = await insistOn("/forms");
$("form").append(...forms.map(({ name }) => make("option", { value: name }, title(name))));
$("form").onchange = drawSides;
$("start").onsubmit = startTable;
$("submit").disabled = false;
drawSides();

// Going back shows the page as it was left, without running this file again.
addEventListener("pageshow", () => {
  drawHosted();
  $("submit").disabled = false;
});
