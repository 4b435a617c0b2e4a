// Draws a scene. The facts and the sentences are all the server's, so no rule is known here.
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
const MOST_BUTTONS = 7; // more choices than this go in a menu
const $ = (id) => document.getElementById(id);

// Text goes in only through `append` and `textContent`, which never read it as markup.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const face = ({ card, name }) => make("img", { src: `/card/${card}.svg`, alt: name });
const items = (lines) => lines.map((line) => make("li", {}, line));

// Left alone if it is the same, so that a screen reader does not say it twice.
export function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

function drawSeat({ hand, seats }, { name, roles, score, said, played, won }, seat) {
  const classes = {
    [PLACES[seats.length][(seat - hand.seat + seats.length) % seats.length]]: true,
    ours: roles.includes("you") || roles.includes("partner"),
    turn: seat === hand.turn,
    won,
    beaten: !won && seats.some((other) => other.won),
  };
  const figures = `Score ${score}` + (hand.contract ? ` · Tricks ${hand.tricks_won[seat]}` : "");
  return make("div", { className: `seat ${Object.keys(classes).filter((key) => classes[key]).join(" ")}` },
    make("div", { className: "plate" }, make("b", {}, name), make("span", {}, roles.join(", ")), make("span", {}, figures)),
    make("div", { className: "spot" }, played ? face(played) : said && make("span", { className: "said" }, said)));
}

export function drawTable(scene) {
  const { hand, upcard } = scene;
  write("trump", hand.contract ? TRUMPS[hand.contract.trump] : hand.outcome ? "No play" : ROUNDS[hand.decision] ?? "Bidding");
  for (const id of ["standing", "news", "prompt"]) write(id, scene[id]);
  $("upcard").replaceChildren(...(upcard ? [face(upcard), make("figcaption", {}, upcard.fate)] : []));
  $("upcard").className = hand.contract || hand.decision === "call" ? "spent" : "";
  $("table").replaceChildren(...scene.seats.map((seat, number) => drawSeat(scene, seat, number)));
  $("story").replaceChildren(...items(scene.story).reverse());
  $("rules").replaceChildren(...items(scene.rules));
  $("last-hand").hidden = !scene.last_hand.length;
  $("last-hand").lastChild.textContent = scene.last_hand.join("");
}

// With no `choose`, everything is shown but nothing can be tapped.
export function drawControls({ cards, buttons }, choose) {
  const hadFocus = $("controls").contains(document.activeElement);
  const button = ({ action, label }, content = label) =>
    make("button", { disabled: !(choose && action), onclick: () => choose(action) }, content);

  $("cards").replaceChildren(...cards.map((card) => button(card, face({ ...card, name: card.label ?? card.name }))));
  if (buttons.length <= MOST_BUTTONS) {
    $("buttons").replaceChildren(...buttons.map((choice) => button(choice)));
  } else {
    const [first, ...rest] = buttons;
    const menu = make("select", { disabled: !choose, ariaLabel: "Other choices" },
      ...rest.map(({ action, label }) => make("option", { value: action }, label)));
    const confirm = make("button", { disabled: !choose, onclick: () => choose(menu.value) }, "Choose");
    $("buttons").replaceChildren(button(first), menu, confirm);
  }
  // The button that had the focus is gone. From the prompt, one Tab reaches the next choice.
  if (hadFocus) $("prompt").focus({ preventScroll: true });
}
