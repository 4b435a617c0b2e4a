// What all the pages use.
export const $ = (id) => document.getElementById(id);
export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

// Text goes in only through `append` and `textContent`, which never read it as markup.
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

export const face = ({ card, name }) => make("img", { src: `/card/${card}.svg`, alt: name });

// Left alone if it is the same, so that a screen reader does not say it twice.
export function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

const PATIENCE = 5000; // milliseconds of silence that mean the line is dead

// The status, headers and whole text of an answer. With none in time, the status is 0.
export async function ask(url, options = {}) {
  const line = new AbortController();
  const timer = setTimeout(() => line.abort(), PATIENCE);
  try {
    const response = await fetch(url, { ...options, signal: line.signal });
    const { ok, status, headers } = response;
    return { ok, status, headers, text: await response.text() };
  } catch {
    return { ok: false, status: 0, text: "The table did not answer. Please try again." };
  } finally {
    clearTimeout(timer);
  }
}

// The values of an answer that has one on each line. It is null for a failure, and for whatever
// else may come in place of the table's answer, such as a page for signing in to a network.
export function valuesIn(answer) {
  try {
    return answer.ok ? answer.text.split("\n").filter(Boolean).map((line) => JSON.parse(line)) : null;
  } catch {
    return null;
  }
}

// What a page cannot do without. Until it comes, the page says so.
export async function insistOn(url) {
  for (;;) {
    const [value] = valuesIn(await ask(url)) ?? [];
    write("trouble", value ? "" : "The server did not answer. Trying again…");
    if (value) return value;
    await sleep(2000);
  }
}

// The tables that were started in this browser, by the address of their page of links.
export function hostedTables() {
  try {
    return JSON.parse(localStorage.hosted);
  } catch {
    return {}; // there are none, or the browser keeps nothing
  }
}

export function rememberTable(address, links) {
  try {
    localStorage.hosted = JSON.stringify({ ...hostedTables(), [address]: links });
  } catch {
    // The page's own address still leads back to it.
  }
}
