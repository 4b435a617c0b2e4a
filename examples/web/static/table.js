// Keeps the line to the server open, shows its scenes at a pace that a person can follow,
// and sends back what is tapped.
import { drawControls, drawTable, write } from "./drawing.js";

const PATIENCE = 5000; // milliseconds of silence that mean the line is dead
const DOUBLE_TAP = 400;
// How many extra pauses to linger for, after some kinds of event.
const LINGER = { trump_made: 1, turned_down: 0.5, trick_won: 1, hand_ended: 3 };
const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

const waiting = []; // scenes that have come but are not yet shown
let shown, received, nextAt = 0;
let line; // aborts whatever is on its way, when the line to the server is given up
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

async function send(action) {
  isSending = true;
  offer();
  write("trouble", "");
  const query = new URLSearchParams({ action, key: shown.key });
  const settled = sleep(DOUBLE_TAP);
  if (action === "deal" || action === "again") nextAt = 0; // whoever asks has finished reading
  try {
    // A browser may send a request again by itself, so a tap must not outlive the line.
    const signal = AbortSignal.any([line.signal, AbortSignal.timeout(PATIENCE)]);
    const response = await fetch(`${location.pathname}/act?${query}`, { method: "POST", signal });
    if (!response.ok) write("trouble", await response.text());
  } catch {
    if (isConnected) write("trouble", "The table did not answer. If it is still your turn, choose again.");
  }
  await settled;
  isSending = false;
  offer();
}

function setConnected(is, trouble) {
  if (is === isConnected && is) return;
  isConnected = is;
  write("trouble", trouble);
  offer();
}

// Reads scenes until the line fails. The answer is whether it is worth trying again.
async function listen() {
  line = new AbortController();
  let watchdog = setTimeout(() => line.abort(), PATIENCE), unread = "";
  try {
    const from = received ? `?key=${received.key}` : "";
    const response = await fetch(`${location.pathname}/scenes${from}`, { signal: line.signal });
    if (response.status === 404) {
      setConnected(false, await response.text());
      return false;
    }
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let part; response.ok && !(part = await reader.read()).done; ) {
      clearTimeout(watchdog);
      watchdog = setTimeout(() => line.abort(), PATIENCE);
      const lines = (unread + part.value).split("\n");
      unread = lines.pop();
      for (const text of lines.filter(Boolean)) {
        waiting.push((received = JSON.parse(text)));
        write("trouble", "");
      }
      setConnected(true, "");
      if (waiting.length) offer();
      showWaiting();
    }
  } catch {
    // Whatever broke the line, the player is told the same.
  } finally {
    clearTimeout(watchdog);
    line.abort();
  }
  setConnected(false, "The connection to the table is lost. Trying again…");
  return true;
}

while (await listen()) await sleep(1000);
