// The sheets that open over the table.
import { $, face, hostedTables, make, write } from "./page.js";

// In milliseconds. What has only just appeared takes no tap, since the tap was meant for something else.
export const SETTLING = 400;
let settling;

function show(title, children, isForThisScene = false) {
  write("sheet-title", title);
  $("sheet-body").replaceChildren(...children);
  $("sheet-body").disabled = true;
  $("sheet").dataset.passing = isForThisScene;
  $("sheet").showModal();
  clearTimeout(settling);
  settling = setTimeout(() => ($("sheet-body").disabled = false), SETTLING);
}

// A question about one position must not outlive it.
export function closePassingSheet() {
  if ($("sheet").dataset.passing === "true") $("sheet").close();
}

export function showMenu(scene) {
  const hasThisSeat = ([, links]) => links.some(([, path]) => path === location.pathname);
  const hosted = Object.entries(hostedTables()).find(hasThisSeat);
  const row = make("p", { className: "row" }, make("a", { href: "/" }, "Start another table"));
  if (hosted) row.prepend(make("a", { href: hosted[0] }, "Invite the others"));
  const stakes = scene.stakes ? [make("h3", {}, "At stake now"), make("p", {}, scene.stakes)] : [];
  const rules = scene.rules.map((paragraph) => make("p", {}, paragraph));
  show("Menu", [row, ...stakes, make("h3", {}, "How to play"), ...rules]);
}

export function showAllCards(scene) {
  const drawPile = ({ name, cards }) => [make("h3", {}, name), make("div", { className: "pile" }, ...cards.map(face))];
  show("All the cards", scene.all_cards.flatMap(drawPile));
}

export function showConcession(scene, concede) {
  const onclick = () => {
    $("sheet").close();
    concede();
  };
  const stakes = make("p", {}, `The others take every trick that is left. ${scene.concession}`);
  show("Concede?", [stakes, make("button", { onclick }, "Concede the rest")], true);
}
