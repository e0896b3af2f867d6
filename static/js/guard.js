// A control that has just appeared, moved or changed its meaning ignores a finger for a moment.
// The keyboard needs no such help: its focus does not land on whatever comes by.
const GUARD_MS = 450;
const CONTROLS = "a, button, summary, label:has(input)";
let before = [];

const survey = () =>
  [...document.querySelectorAll(CONTROLS)].flatMap((element) => {
    const box = element.getBoundingClientRect();
    const { form, name, value, href } = element.control ?? element;
    const fields = [...(form?.querySelectorAll("[type=hidden]:not([name=shown])") ?? [])];
    const meaning = [form?.action, ...fields.map((field) => field.value), name, value, href];
    if (!href && !element.control) meaning.push(element.textContent);
    return box.width ? [{ element, box, meaning: meaning.join() }] : [];
  });

const holds = ({ left, right, top, bottom }, x, y) =>
  left <= x && x <= right && top <= y && y <= bottom;

const guardNews = (inReach = () => true) => {
  const now = survey();
  for (const { element, box, meaning } of now) {
    const wasHere = ({ box: old, meaning: was }) =>
      was === meaning && holds(box, old.x + old.width / 2, old.y + old.height / 2);
    // An animation, since a morph would strip a class.
    if (inReach(box) && !before.some(wasHere)) element.animate({ pointerEvents: ["none", "none"] }, GUARD_MS);
  }
  before = now;
};

const remember = () => (before = survey());
for (const type of ["htmx:before:swap", "covering"]) document.addEventListener(type, remember);
for (const type of ["screen", "sheet", "covered"]) document.addEventListener(type, () => guardNews());

// What a tap itself unfolds is expected, so only what comes under that finger waits.
document.addEventListener(
  "click",
  ({ detail, clientX, clientY, target }) => {
    if (!detail || !target.closest(CONTROLS)) return;
    remember();
    // Whatever lay behind a sheet is news too.
    if (target.closest("dialog")) before = before.filter(({ element }) => element.closest("dialog"));
    requestAnimationFrame(() => guardNews((box) => holds(box, clientX, clientY)));
  },
  true,
);
