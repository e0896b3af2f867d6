// Small comforts for forms that also work without them.
document.documentElement.classList.add("scripted");

// A morph leaves alone a control that has been touched, even when the saved value changes.
let saved;
const showSavedOptions = () => {
  const options = document.querySelector("[data-saved]");
  if (options?.dataset.saved === saved) return;
  saved = options?.dataset.saved;
  for (const input of options?.querySelectorAll("input") ?? []) input.checked = input.defaultChecked;
  for (const each of options?.querySelectorAll("option") ?? []) each.selected = each.defaultSelected;
};
document.addEventListener("screen", showSavedOptions);

const offerRememberedName = () => {
  for (const field of document.querySelectorAll("[data-my-name]")) {
    field.value ||= document.getElementById("table")?.dataset.remembered ?? "";
  }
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
