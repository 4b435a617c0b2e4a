// The page of links, for whoever started a table.
import { $, insistOn, make, rememberTable } from "./page.js";

const LOOPBACK = /^(localhost|.*\.localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

async function copy(box, button) {
  box.select();
  try {
    await navigator.clipboard.writeText(box.value);
  } catch {
    // A page that came over plain HTTP has only the older way.
    if (!document.execCommand("copy")) return;
  }
  button.textContent = "Copied";
}

function drawLink([person, path]) {
  const url = new URL(path, location).href;
  const box = make("input", { readOnly: true, value: url, onfocus: () => box.select() });
  const copying = make("button", { onclick: () => copy(box, copying) }, "Copy");
  const row = make("p", { className: "row" }, copying);
  if (navigator.share) {
    const share = () => navigator.share({ title: `Euchre: a seat for ${person}`, url }).catch(() => {});
    row.append(make("button", { onclick: share }, "Share"));
  }
  row.append(make("a", { href: url }, `Sit down as ${person}`));
  return make("fieldset", {}, make("label", {}, `The link for ${person}`, box), row);
}

const links = await insistOn(`${location.pathname}/links`);
rememberTable(location.pathname, links);
$("links").append(...links.map(drawLink));
$("loopback").hidden = !LOOPBACK.test(location.hostname);
