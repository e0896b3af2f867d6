// Browsers and push services drop a subscription without asking. Each visit mends it, or offers it again.
const { subscribe, repair } = document.currentScript.dataset;
const flags = document.documentElement.classList;
const choose = (name, on) => document.dispatchEvent(new CustomEvent("choice", { detail: { name, on } }));

const check = async () => {
  if (document.hidden || !flags.contains("notified") || document.getElementById("states")) return;
  const { isSound } = await import(repair).catch(() => ({})); // With no signal, the next visit asks.
  if (!isSound || (await navigator.locks.request("subscription", () => isSound(subscribe)).catch(() => false))) return;
  choose("notified", false);
  choose("lapsed", true);
};

flags.toggle("app", Boolean(window.PushManager && (navigator.standalone || matchMedia("(display-mode: standalone)").matches)));
addEventListener("load", check);
document.addEventListener("visibilitychange", check);
