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

// A question about one position must not outlive it. The result says whether one was open.
export function closePassingSheet() {
  const isOpen = $("sheet").open && $("sheet").dataset.passing === "true";
  if (isOpen) $("sheet").close();
  return isOpen;
}

export function showMenu(scene) {
  const hasThisSeat = ([, links]) => links.some(([, path]) => path === location.pathname);
  const hosted = Object.entries(hostedTables()).find(hasThisSeat);
  const row = make("p", { className: "row" }, make("a", { href: "/" }, "Start another table"));
  if (hosted) row.prepend(make("a", { href: hosted[0] }, "Invite the others"));
  const question = scene.in_full ? [make("h3", {}, "Your choice, in full"), make("p", {}, scene.in_full)] : [];
  const rules = scene.rules.map((paragraph) => make("p", {}, paragraph));
  show("Menu", [row, ...question, make("h3", {}, "How to play"), ...rules]);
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
