// Asks the server for new scenes, shows them at a pace that a person can follow,
// and sends back what is tapped.
import { drawControls, drawTable } from "./drawing.js";
import { $, ask, write } from "./page.js";

// In milliseconds: between two questions to the server, a double tap, and the life of a refusal.
const POLL = 700, DOUBLE_TAP = 400, REFUSAL = 6000;
// How many extra pauses to linger for, after some kinds of event.
const LINGER = { trump_made: 1, turned_down: 0.5, trick_won: 1, hand_ended: 3 };
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const waiting = []; // scenes that have come but are not yet shown
let shown, received, nextAt = 0, hurry = () => {};
let isConnected = false, isShowing = false, isSending = false;

// A choice is offered only on the latest scene and a live line, so no tap is ever queued.
function offer() {
  const isReady = isConnected && !isSending && !waiting.length;
  if (shown) drawControls(shown, isReady ? send : null);
  document.body.dataset.ready = isReady && shown ? shown.step : "";
}

async function showWaiting() {
  if (isShowing) return;
  isShowing = true;
  while (waiting.length) {
    const isMine = waiting[0].events[0]?.seat === waiting[0].hand.seat; // my own move shows at once
    await sleep(isMine ? 0 : Math.max(0, nextAt - Date.now()));
    drawTable((shown = waiting.shift()));
    offer();
    const pauses = shown.events.reduce((sum, { event }) => sum + (LINGER[event] ?? 0), 1);
    nextAt = Date.now() + 1000 * shown.pause * pauses;
  }
  isShowing = false;
}

async function send(action, key = shown.key) {
  isSending = true;
  offer();
  write("trouble", "");
  const settled = sleep(DOUBLE_TAP);
  if (action === "deal" || action === "again") nextAt = 0; // whoever asks has finished reading
  const answer = await ask(`${location.pathname}/act?${new URLSearchParams({ action, key })}`, { method: "POST" });
  hurry();
  if (!answer.ok && isConnected) {
    write("trouble", answer.text);
    sleep(REFUSAL).then(() => $("trouble").textContent === answer.text && write("trouble", ""));
  }
  await settled;
  isSending = false;
  offer();
}

for (let status; status !== 404; ) {
  const hurried = new Promise((resolve) => (hurry = resolve));
  const answer = await ask(`${location.pathname}/scenes${received ? `?key=${received.key}` : ""}`);
  const scenes = answer.ok ? answer.text.split("\n").filter(Boolean).map((line) => JSON.parse(line)) : [];
  waiting.push(...scenes);
  received = scenes[scenes.length - 1] ?? received;
  status = answer.status;
  if (!answer.ok) write("trouble", status === 404 ? answer.text : "The connection to the table is lost. Trying again…");
  else if (!isConnected) write("trouble", "");
  if (scenes.length || isConnected !== answer.ok) {
    isConnected = answer.ok;
    offer();
    showWaiting();
  }
  await Promise.race([sleep(POLL), hurried]);
}
