// Draws a scene. The facts and the sentences are all the server's, so no rule is known here.
import { $, face, make, write } from "./page.js";
import { showAllCards, showMenu } from "./sheets.js";

const TRUMPS = {
  S: "♠ Spades are trump",
  H: "♥ Hearts are trump",
  D: "♦ Diamonds are trump",
  C: "♣ Clubs are trump",
  NT: "No trump",
  LOW: "No trump, aces worst",
};
const ROUNDS = { order: "Round one", call: "Round two" };
// Clockwise from your own seat, by the number of players.
const PLACES = {
  2: ["south", "north"],
  3: ["south", "west", "east"],
  4: ["south", "west", "north", "east"],
  5: ["south", "southwest", "northwest", "northeast", "southeast"],
  6: ["south", "southwest", "northwest", "north", "northeast", "southeast"],
};

function heading({ hand, is_over }) {
  if (is_over) return "The game is over";
  if (hand.contract) return TRUMPS[hand.contract.trump];
  if (hand.outcome) return "No play";
  return ROUNDS[hand.decision] ?? "Bidding";
}

function drawPlate({ name, roles, score, tricks }, hasTricks) {
  const figures = hasTricks ? `Score\u00a0${score}, tricks\u00a0${tricks}` : `Score\u00a0${score}`;
  const lines = [make("b", {}, name), make("span", {}, roles.join(", ")), make("span", {}, figures)];
  return make("div", { className: "plate" }, ...lines);
}

function drawSpot({ cards, said }) {
  const spot = make("div", { className: "spot" }, ...cards.map(face));
  if (said && !cards.length) spot.append(make("span", { className: "said" }, said));
  // Several cards are fanned out from one side of the spot to the other.
  spot.querySelectorAll("img").forEach((card, number) => {
    card.style.setProperty("--along", cards.length > 1 ? number / (cards.length - 1) : 0.5);
  });
  return spot;
}

function drawSeat({ hand, seats }, seat, number) {
  const place = PLACES[seats.length][(number - hand.seat + seats.length) % seats.length];
  const element = make("div", { className: `seat ${place}` }, drawPlate(seat, hand.contract), drawSpot(seat));
  element.classList.toggle("ours", seat.is_ours);
  element.classList.toggle("turn", number === hand.turn);
  element.classList.toggle("won", seat.won);
  element.classList.toggle("beaten", !seat.won && seats.some((other) => other.won));
  return element;
}

export function drawTable(scene) {
  const { hand, upcard } = scene;
  const you = scene.seats[hand.seat].name;
  document.title = hand.turn === hand.seat ? `Your turn, ${you} · Euchre` : `${you} · Euchre`;
  document.body.classList.toggle("over", scene.is_over);
  document.body.classList.toggle("scored", Boolean(hand.outcome));
  write("trump", heading(scene));
  write("standing", scene.standing || scene.last_game);
  for (const id of ["progress", "news", "prompt"]) write(id, scene[id]);
  $("upcard").replaceChildren(...(upcard ? [face(upcard), make("figcaption", {}, upcard.fate)] : []));
  $("upcard").className = hand.contract || hand.decision === "call" ? "spent" : "";
  $("table").replaceChildren(...scene.seats.map((seat, number) => drawSeat(scene, seat, number)));
  $("story").replaceChildren(...scene.story.map((line) => make("li", {}, line)).reverse());
  $("last-hand").hidden = !scene.last_hand || Boolean(hand.outcome);
  write("last-result", scene.last_hand);
  $("last-cards").hidden = !scene.all_cards.length;
  $("last-cards").onclick = () => showAllCards(scene);
  $("menu").onclick = () => showMenu(scene);
}
