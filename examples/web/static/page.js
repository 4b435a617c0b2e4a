// What both pages use.
export const $ = (id) => document.getElementById(id);

// Text goes in only through `append` and `textContent`, which never read it as markup.
export function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

// Left alone if it is the same, so that a screen reader does not say it twice.
export function write(id, text) {
  if ($(id).textContent !== text) $(id).textContent = text;
}

const PATIENCE = 5000; // milliseconds of silence that mean the line is dead

// The status and the whole text of an answer. With none in time, the status is 0.
export async function ask(url, options = {}) {
  const line = new AbortController(), timer = setTimeout(() => line.abort(), PATIENCE);
  try {
    const response = await fetch(url, { ...options, signal: line.signal });
    return { ok: response.ok, status: response.status, text: await response.text() };
  } catch {
    return { ok: false, status: 0, text: "The table did not answer. Please try again." };
  } finally {
    clearTimeout(timer);
  }
}
