// Small comforts for forms that also work without them.
document.documentElement.classList.add("scripted");

// A form marked data-mirrors shows what the server has, and sends only what was changed here.
const touched = new Set();
const mirrored = () => [...document.querySelectorAll("[data-mirrors]")].flatMap((form) => [...form.elements]);
const isTyped = (field) => field.type === "text";
let inFlight = 0;
let myName = document.getElementById("table")?.dataset.remembered ?? "";

const mirror = () => {
  const changing = new Set([...touched].map((field) => field.isConnected && field.name));
  for (const field of mirrored()) {
    if (inFlight || changing.has(field.name)) continue;
    if (isTyped(field) && field.value !== field.defaultValue) field.value = field.defaultValue;
    if (field.matches("input")) field.checked = field.defaultChecked;
    for (const option of field.options ?? []) option.selected = option.defaultSelected;
  }
};

document.addEventListener("input", ({ target }) => {
  if (target.form?.matches("[data-mirrors]")) touched.add(target);
  if (target.matches("[data-my-name]")) myName = target.value;
});

// What is being typed is saved before its field goes, as it does when the host deals.
document.addEventListener("htmx:before:swap", ({ detail: { tasks } }) => {
  for (const field of touched) {
    const removes = ({ target, fragment }) => target.contains(field) && !fragment.getElementById(field.id);
    if (isTyped(field) && tasks.some(removes)) field.form.requestSubmit();
  }
});

document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
  const { form, body, submitter } = ctx.request;
  if (!form?.matches("[data-mirrors]")) return;
  ctx.sent = [...touched].filter((field) => field.form === form);
  const wanted = [submitter, form.elements.ask, ...ctx.sent].map((field) => field?.name);
  for (const name of [...body.keys()]) if (!wanted.includes(name)) body.delete(name);
  for (const field of ctx.sent) touched.delete(field);
  inFlight += 1;
});

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (!ctx.sent) return;
  inFlight -= 1;
  // Typing that did not get through is kept, to go with the next change.
  if (!(ctx.response?.status < 500)) for (const field of ctx.sent.filter(isTyped)) touched.add(field);
  mirror();
});
for (const type of ["screen", "tap-lost"]) document.addEventListener(type, mirror);

const offerRememberedName = () => {
  for (const field of document.querySelectorAll("[data-my-name]:not(:focus)")) field.value ||= myName;
};
document.addEventListener("sheet", offerRememberedName);
offerRememberedName();

// Countdowns run from the seconds that the server said were left, whatever this clock says.
const deadlines = new Map();
const runCountdowns = () => {
  for (const [timer, deadline] of deadlines) {
    timer.textContent = Math.max(0, Math.ceil((deadline - performance.now()) / 1000));
  }
};
const readCountdowns = () => {
  deadlines.clear();
  for (const timer of document.querySelectorAll("[data-seconds]")) {
    deadlines.set(timer, performance.now() + timer.textContent * 1000);
  }
};
document.addEventListener("screen", readCountdowns);
readCountdowns();
setInterval(runCountdowns, 250);
