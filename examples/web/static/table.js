// Draws what the server sends and sends back what is clicked. The rules are all on the server.
const TRUMPS = { S: "♠ Spades", H: "♥ Hearts", D: "♦ Diamonds", C: "♣ Clubs", NT: "No-trump", LOW: "Low" };
const PLACES = { 2: ["south", "north"], 3: ["south", "west", "east"], 4: ["south", "west", "north", "east"] };
const $ = (id) => document.getElementById(id);

// Text goes in only through `append`, which never reads it as markup.
function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const face = (card, className = "") => make("img", { src: `/card/${card}.svg`, alt: card, className });
const button = (action, ...label) => make("button", { disabled: !action, onclick: () => act(action) }, ...label);
const words = (action) => action.replace(" ?", "").replace(/^call (\w+)/, (_, trump) => TRUMPS[trump]);

function drawSeat({ names, scores, hand }, seat) {
  const place = PLACES[names.length][(seat - hand.seat + names.length) % names.length];
  const card = hand.trick?.cards[hand.trick.seats.indexOf(seat)];
  const said = hand.history.findLast(([who]) => who === seat)?.[1] ?? "";
  const out = hand.contract?.sitting_out.includes(seat);
  const note = out ? "sits out" : hand.trick || hand.tricks.length ? `tricks ${hand.tricks_won[seat]}` : words(said);
  return [
    make("section", { className: `seat ${place} ${seat === hand.turn ? "turn" : ""}` },
      make("b", {}, names[seat]),
      make("span", {}, `score ${scores[seat]}`),
      make("span", {}, seat === hand.dealer ? "dealer" : ""),
      make("span", {}, note)),
    card ? face(card, `played-${place}`) : "",
  ];
}

function status({ names, hand, is_over, winners }) {
  if (is_over) return winners.length ? `Game to ${winners.map((seat) => names[seat]).join(" and ")}` : "A draw";
  if (!hand.points) return hand.turn === hand.seat ? "Your turn" : `Waiting for ${names[hand.turn]}`;
  const gains = hand.points.flatMap((n, seat) => (n ? [`${names[seat]} ${n > 0 ? "+" : ""}${n}`] : []));
  return `Hand over: ${gains.join(", ") || "no points"}`;
}

function draw(state) {
  const { names, hand, cards } = state, { contract } = hand, last = hand.tricks.at(-1);
  $("trump").textContent = contract
    ? `${TRUMPS[contract.trump]} by ${names[contract.maker]}${contract.alone ? ", alone" : ""}`
    : "Making trump";
  $("table").replaceChildren(
    ...names.flatMap((_, seat) => drawSeat(state, seat)),
    hand.upcard && !contract ? make("figure", {}, face(hand.upcard), "up-card") : "");
  $("status").textContent = status(state);

  const actionFor = (card) => hand.legal_actions.find((action) => action.split(" ")[1] === card);
  const spoken = hand.legal_actions.filter((action) => !cards.map(actionFor).includes(action));
  if (cards.some(actionFor)) $("status").append(`: ${hand.legal_actions[0].split(" ")[0]} a card`);
  $("cards").replaceChildren(...cards.map((card) => button(actionFor(card), face(card))));
  $("choices").replaceChildren(
    ...spoken.map((action) => button(action, words(action))),
    state.needs_deal ? button("deal", "Deal the next hand") : "");
  $("last").replaceChildren(...(last
    ? [make("span", {}, `Last trick, to ${names[last.winner]}`), ...last.cards.map((card) => face(card))]
    : []));
}

let shown, queue = Promise.resolve();

// Requests go one at a time, so that an old answer cannot replace a newer one.
function request(path, method) {
  return (queue = queue.then(async () => {
    try {
      const response = await fetch(`${location.pathname}/${path}`, { method });
      const text = await response.text();
      if (!response.ok) $("error").textContent = JSON.parse(text).error;
      else if (text !== shown) {
        draw(JSON.parse((shown = text)));
        $("error").textContent = "";
      }
    } catch {
      $("error").textContent = "Cannot reach the table. Trying again…";
      shown = null;
    }
  }));
}

const act = (action) => request(`act?${new URLSearchParams({ action })}`, "POST");
const poll = () => request("state", "GET").then(() => setTimeout(poll, 300));
poll();
