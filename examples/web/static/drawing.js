// Draws a scene. The facts and the sentences are all the server's, so no rule is known here.
import { $, make, write } from "./page.js";

const TRUMPS = { S: "♠ Spades are trump", H: "♥ Hearts are trump", D: "♦ Diamonds are trump", C: "♣ Clubs are trump", NT: "No trump", LOW: "No trump, low cards win" };
const ROUNDS = { order: "Bidding: round one", call: "Bidding: round two" };
// Clockwise from your own seat, by the number of players.
const PLACES = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
  4: ["south", "west", "north", "east"],
  5: ["south", "southwest", "northwest", "northeast", "southeast"],
  6: ["south", "southwest", "northwest", "north", "northeast", "southeast"],
};

const face = ({ card, name }) => make("img", { src: `/card/${card}.svg`, alt: name });
const each = (tag, lines) => lines.map((line) => make(tag, {}, line));

function showSheet(title, children) {
  write("sheet-title", title);
  $("sheet-body").replaceChildren(...children);
  $("sheet").showModal();
}

function drawSeat({ hand, seats }, { name, roles, is_ours, score, tricks, said, played, won }, seat) {
  const classes = {
    [PLACES[seats.length][(seat - hand.seat + seats.length) % seats.length]]: true,
    ours: is_ours,
    turn: seat === hand.turn,
    won,
    beaten: !won && seats.some((other) => other.won),
  };
  const figures = `Score\u00a0${score}` + (hand.contract ? `, won\u00a0${tricks}` : "");
  return make("div", { className: `seat ${Object.keys(classes).filter((key) => classes[key]).join(" ")}` },
    make("div", { className: "plate" }, make("b", {}, name), make("span", {}, roles.join(", ")), make("span", {}, figures)),
    make("div", { className: "spot" }, played ? face(played) : said ? make("span", { className: "said" }, said) : ""));
}

export function drawTable(scene) {
  const { hand, upcard } = scene;
  const stage = hand.contract ? TRUMPS[hand.contract.trump] : hand.outcome ? "No play" : ROUNDS[hand.decision] ?? "Bidding";
  write("trump", scene.is_over ? "The game is over" : stage);
  write("standing", [scene.last_game, hand.contract || hand.outcome ? scene.standing : ""].join(" ").trim());
  write("news", hand.outcome ? "" : scene.news); // the standing tells how a hand ended
  for (const id of ["progress", "prompt"]) write(id, scene[id]);
  document.body.classList.toggle("over", scene.is_over);
  $("upcard").replaceChildren(...(upcard ? [face(upcard), make("figcaption", {}, upcard.fate)] : []));
  $("upcard").className = hand.contract || hand.decision === "call" ? "spent" : "";
  $("table").replaceChildren(...scene.seats.map((seat, number) => drawSeat(scene, seat, number)));
  $("story").replaceChildren(...each("li", scene.story).reverse());
  $("last-hand").hidden = !scene.last_hand.length;
  $("last-hand").lastChild.textContent = scene.last_hand.join("");
  $("show-rules").onclick = () => showSheet("How to play", each("p", scene.rules));
}

let opened = {}; // the group of choices that is open, and the key of its scene

// With no `choose`, everything is shown but no move can be made.
export function drawControls(scene, choose) {
  const hadFocus = $("controls").contains(document.activeElement);
  const group = opened.key === scene.key ? opened.group : undefined;
  const button = ({ action, label }, content = label) =>
    make("button", { disabled: !(choose && action), ariaLabel: label ?? null, onclick: () => choose(action) }, content);
  const step = (text, onclick, className = "quiet") => make("button", { disabled: !choose, className, onclick }, text);
  const open = (name) => () => {
    opened = { key: scene.key, group: name };
    drawControls(scene, choose);
  };

  const buttons = scene.buttons.filter((choice) => choice.group === group).map((choice) => button(choice, (group && choice.short) || choice.label));
  if (group) {
    buttons.unshift(step(`${group}: back`, open(undefined)));
  } else {
    const groups = new Set(scene.buttons.flatMap((choice) => choice.group ?? []));
    buttons.push(...[...groups].map((name) => step(`${name}…`, open(name), "")));
  }
  if (scene.deal.length) {
    const piles = scene.deal.flatMap(({ name, cards }) => [make("h3", {}, name), make("div", { className: "pile" }, ...cards.map(face))]);
    buttons.push(step("See all the cards", () => showSheet("The cards as dealt", piles)));
  }
  if (scene.may_concede) {
    const confirm = make("button", { onclick: () => { $("sheet").close(); choose("concede", scene.key); } }, "Concede the rest");
    buttons.push(step("Concede…", () => showSheet("Concede?", [make("p", {}, "The others will take every trick that is left."), confirm])));
  }
  $("cards").replaceChildren(...scene.cards.map((card) => button(card, face(card))));
  $("buttons").replaceChildren(...buttons);
  document.body.classList.toggle("choosing", Boolean(group));
  // The button that had the focus is gone. From the prompt, one Tab reaches the next choice.
  if (hadFocus) $("prompt").focus({ preventScroll: true });
}
