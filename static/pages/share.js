// Sends a line and its picture to the share sheet. With no sheet, it saves the one or copies the other.
import { draw } from "./share-picture.js";

const FILE_NAME = "party-line.png";
let made = {};

// A name keeps its own direction, as it does in its <bdi>.
const wordsOf = (node) => {
  const words = (part) => {
    if (part.nodeType === Node.TEXT_NODE) return part.data.replace(/[ \t\n]+/g, " ");
    if (part.localName === "br") return "\n";
    const inside = [...part.childNodes].map(words).join("");
    return part.localName === "bdi" && mixesDirections(inside) ? `\u2068${inside}\u2069` : inside;
  };
  return words(node).replace(/ *\n */g, "\n").replace(/ +/g, " ").trim();
};
const mixesDirections = (name) => document.dir === "rtl" || /[\u0590-\u08ff]/.test(name);

const describe = ({ dataset: { banner, wordmark } }) => ({
  banner,
  wordmark,
  parts: [...document.querySelectorAll("[data-picture]")].map((part) =>
    part.dataset.picture === "tiles"
      ? { tiles: [...part.children].map((tile) => ({ ...tile.dataset, label: wordsOf(tile) })) }
      : { kind: part.dataset.picture, words: wordsOf(part) },
  ),
});

// Ahead of the tap, since Safari opens the sheet only from within one.
const prepare = () => {
  const sharing = document.querySelector(".sharing[data-banner]");
  if (!sharing) return;
  const picture = describe(sharing);
  const key = JSON.stringify(picture);
  if (key === made.key) return;
  const mine = (made = { key });
  mine.coming = draw(picture).then((blob) => (mine.file = blob && new File([blob], FILE_NAME, { type: blob.type })));
};

const save = (file) => {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement("a"), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
};

const copy = async (text, button) => {
  if (await navigator.clipboard?.writeText(text).then(() => true, () => false)) {
    button.textContent = button.dataset.copied;
    return;
  }
  // Plain http, as on a home network, has no clipboard API, so the line is shown instead.
  const fold = button.nextElementSibling;
  fold.classList.remove("without-script");
  fold.open = button.hidden = true;
  getSelection().selectAllChildren(fold.lastElementChild);
  document.execCommand("copy");
};

document.addEventListener("click", async ({ target }) => {
  const button = target.closest(".sharing > button");
  if (!button) return;
  const sharing = button.parentElement;
  const text = wordsOf(sharing.querySelector("p"));
  const file = sharing.dataset.banner && (made.file ?? (await made.coming));
  const sent = file ? { text, files: [file] } : { text };
  const otherwise = () => (file ? save(file) : copy(text, button));
  if (!navigator.canShare?.(sent)) return otherwise();
  // The others mean that the sheet was closed, or is open already.
  navigator.share(sent).catch(({ name }) => ["AbortError", "InvalidStateError"].includes(name) || otherwise());
});

document.addEventListener("htmx:after:swap", prepare);
prepare();
