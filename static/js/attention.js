// Getting a player's attention, and keeping the screen awake for them.
const TUNES = { move: [392], turn: [523, 659], over: [523, 659, 784, 1047] };
const NOTE_SECONDS = 0.11;
let audio;
let wakeLock;
let lastNudge = document.querySelector(".nudged:last-child")?.id;

const play = (tune) => {
  if (!document.documentElement.matches(".sound")) return;
  audio ??= new AudioContext();
  tune.forEach((frequency, index) => {
    const at = audio.currentTime + index * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.07, at).exponentialRampToValueAtTime(0.001, at + 0.25);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.25);
  });
};

// Phones start audio only from a tap.
document.addEventListener("click", () => {
  play([]);
  audio?.resume();
});

const stayAwake = async () => {
  const wanted = !document.hidden && document.querySelector("#screen.playing");
  const held = await wakeLock;
  if (!wanted) held?.release();
  else if (!held || held.released) wakeLock = navigator.wakeLock?.request().catch(() => null);
};

document.addEventListener("screen", ({ detail: { screen, newQuestion } }) => {
  const nudge = [...screen.querySelectorAll(".nudged")].pop()?.id;
  const nudged = nudge && nudge !== lastNudge;
  lastNudge = nudge;
  if ("turn" in screen.dataset && (newQuestion || nudged)) {
    navigator.vibrate?.(nudged ? [120, 80, 120] : 80);
    play(TUNES.turn);
  } else if (newQuestion) {
    play(screen.matches(".over") ? TUNES.over : TUNES.move);
  }
  stayAwake();
});
document.addEventListener("visibilitychange", stayAwake);
