// Your cards and your choices, and when they may be tapped.
import { $, face, make, write } from "./page.js";
import { SETTLING, showAllCards, showConcession } from "./sheets.js";

const FEW = 3; // so many choices fit side by side with their stakes; of more, one is picked first

let scene; // the one that is drawn
let choose; // what to do with an action
let group; // the group of choices that is open
let picked; // the choice that waits to be confirmed
let hinted; // the action that a hint has named
let isAllowed = false;
let settling = null;

export function drawControls(newScene, onChoice) {
  scene = newScene;
  choose = onChoice;
  group = picked = hinted = undefined;
  redraw();
}

export function allowTaps(areAllowed) {
  isAllowed = areAllowed;
  switchOnOrOff();
}

function switchOnOrOff() {
  const isOn = isAllowed && settling === null;
  // A button that is switched off loses the focus. From the prompt, one Tab reaches the choices.
  if (!isOn && $("controls").contains(document.activeElement)) $("prompt").focus({ preventScroll: true });
  $("controls").disabled = !isOn;
  $("hint").disabled = !(isOn && scene.hint);
  document.body.dataset.ready = isOn ? scene.step : "";
}

export function settle() {
  clearTimeout(settling);
  settling = setTimeout(() => {
    settling = null;
    switchOnOrOff();
  }, SETTLING);
  switchOnOrOff();
}

function redraw() {
  settle();
  $("cards").replaceChildren(...scene.cards.map(drawCard));
  $("buttons").replaceChildren(...drawChoices(), ...drawExtras());
}

export function giveHint() {
  hinted = scene.hint.action;
  write("news", `Hint: ${scene.hint.words}`);
  picked = scene.buttons.find((choice) => choice.action === hinted);
  group = picked?.group;
  redraw();
}

function button(className, onclick, ...content) {
  return make("button", { className, onclick }, ...content);
}

const mark = (choice) => (hinted && choice.action === hinted ? "hinted" : "");

function drawCard(card) {
  const element = button(mark(card), () => choose(card.action), face(card));
  return Object.assign(element, { disabled: !card.action, ariaLabel: card.label ?? null });
}

function drawChoice(choice) {
  const stakes = choice.stakes ? [make("small", {}, choice.stakes)] : [];
  return button(`choice ${mark(choice)}`, () => choose(choice.action), make("b", {}, choice.label), ...stakes);
}

function drawChip(text, newGroup, newPick) {
  const onclick = () => {
    group = newGroup;
    picked = newPick;
    redraw();
  };
  const chip = button("chip", onclick, text);
  if (newPick) chip.ariaPressed = newPick === picked;
  return chip;
}

function drawChoices() {
  const choices = scene.buttons.filter((choice) => choice.group === group);
  const groups = new Set(scene.buttons.flatMap((choice) => choice.group ?? []));
  const steps = group ? [drawChip(`← ${group}`)] : [...groups].map((name) => drawChip(`${name}…`, name));
  if (choices.length <= FEW) return [...choices.map(drawChoice), make("span", { className: "break" }), ...steps];

  const chips = choices.map((choice) => drawChip(choice.short ?? choice.label, group, choice));
  const waiting = make("p", { className: "choice" }, "Pick one, to see what is at stake.");
  return [...steps, ...chips, make("span", { className: "break" }), picked ? drawChoice(picked) : waiting];
}

function drawExtras() {
  if (scene.hand.outcome) return [button("quiet", () => showAllCards(scene), "See all the cards")];
  if (!scene.concession) return [];
  return [button("quiet", () => showConcession(scene, () => choose("concede")), "Concede…")];
}
