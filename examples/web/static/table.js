// Asks the server for new scenes, shows them at a pace that a person can follow,
// and sends back what is tapped.
import { allowTaps, drawControls, giveHint, settle } from "./controls.js";
import { drawTable } from "./drawing.js";
import { $, ask, sleep, valuesIn, write } from "./page.js";
import { closePassingSheet } from "./sheets.js";

const POLL = 700; // milliseconds between two questions to the server
const REFUSAL = 6000; // and for which a refusal is shown
const TOO_LATE = "The game moved on, so that choice was not made.";
// How many extra pauses to linger for, after some kinds of event.
const LINGER = { trump_made: 1, turned_down: 0.5, trick_won: 1 };

const waiting = []; // scenes that have come but are not yet shown
let shown; // the scene on the screen
let received; // the latest that has come
let nextAt = 0; // the time before which the next is not to be shown
let isConnected = false;
let isShowing = false;
let isLooking = false; // at the end of a hand, which stays until this person asks for the next
let isSending = false; // until the server has answered a move
let isUnsure = false; // and then until it has told what came of it
let pollNow = () => {};

// A move is offered only on the latest scene and a live line, so no tap is ever queued.
function offer() {
  const isCurrent = isConnected && !waiting.length;
  if (shown) allowTaps((isCurrent || isLooking) && !isSending && !isUnsure);
}

const isMyMove = (scene) => scene.events[0]?.seat === scene.hand.seat;

async function showWaiting() {
  if (isShowing) return;
  isShowing = true;
  if (waiting.some(isMyMove)) isLooking = false; // this person has gone on in another tab
  while (waiting.length && !isLooking) {
    await sleep(isMyMove(waiting[0]) ? 0 : Math.max(0, nextAt - Date.now()));
    shown = waiting.shift();
    isLooking = Boolean(shown.hand.outcome) && !waiting.some(isMyMove);
    if (closePassingSheet()) refuse(TOO_LATE);
    drawTable(shown);
    drawControls(shown, choose);
    offer();
    const pauses = shown.events.reduce((sum, { event }) => sum + (LINGER[event] ?? 0), 1);
    nextAt = Date.now() + 1000 * shown.pause * pauses;
  }
  if (waiting.length) {
    write("prompt", "The next hand has been dealt. Go on when you have finished looking.");
    document.title = `Next hand, ${shown.seats[shown.hand.seat].name} · Euchre`;
  }
  isShowing = false;
}

function choose(action) {
  const wasLooking = isLooking;
  isLooking = false;
  if (wasLooking) nextAt = 0;
  if (!waiting.length) return send(action);
  if (!wasLooking) refuse(TOO_LATE);
  offer(); // otherwise somebody else has dealt already, and their scenes can now be shown
  showWaiting();
}

async function refuse(words) {
  write("trouble", words);
  await sleep(REFUSAL);
  if ($("trouble").textContent === words) write("trouble", "");
}

async function send(action) {
  isSending = true;
  offer();
  write("trouble", "");
  const query = new URLSearchParams({ action, key: shown.key });
  const answer = await ask(`${location.pathname}/act?${query}`, { method: "POST" });
  isSending = false;
  isUnsure = true;
  pollNow();
  if (!answer.ok && isConnected) refuse(answer.text);
}

// The result says whether there is any point in asking again.
async function poll() {
  // Only a question that is asked after a move was answered can tell what came of that move.
  const settlesAMove = isUnsure;
  const query = received ? `?key=${received.key}` : "";
  const answer = await ask(`${location.pathname}/scenes${query}`);
  const scenes = valuesIn(answer);
  if (scenes) {
    waiting.push(...scenes);
    received = scenes[scenes.length - 1] ?? received;
    if (settlesAMove) isUnsure = false;
    if (!isConnected) write("trouble", "");
  } else {
    write("trouble", answer.status === 404 ? answer.text : "The connection to the table is lost. Trying again…");
  }
  isConnected = scenes !== null;
  offer();
  showWaiting();
  return answer.status !== 404;
}

$("hint").onclick = giveHint;
$("sheet").onclose = settle;
for (;;) {
  const hurried = new Promise((resolve) => (pollNow = resolve));
  if (!(await poll())) break;
  await Promise.race([sleep(POLL), hurried]);
}
