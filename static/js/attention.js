// Getting a player's attention, and keeping the screen awake for them.
const TUNES = { move: [392], turn: [523, 659], won: [523, 659, 784, 1047], beaten: [392, 330, 262] };
const NOTE_SECONDS = 0.11;
let audio;
let wakeLock = Promise.resolve();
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

// Each asks in turn, or a tap and its screen would take a lock each, and one be kept for ever.
const stayAwake = () => {
  wakeLock = wakeLock.then((held) => {
    const wanted = !document.hidden && document.querySelector("#screen.playing");
    if (!wanted) return held?.release();
    return held && !held.released ? held : navigator.wakeLock?.request().catch(() => null);
  });
};

// Phones start audio only from a tap, and Safari grants a wake lock only after one.
document.addEventListener("click", () => {
  play([]);
  audio?.resume();
  stayAwake();
});

const summon = (nudged) => {
  navigator.vibrate?.(nudged ? [120, 80, 120] : 80);
  play(TUNES.turn);
};
document.addEventListener("wanted", ({ detail }) => summon(detail.nudged));

// A moment brings its own notes, in hertz, and its script can send more.
for (const type of ["moment", "tune"]) {
  document.addEventListener(type, ({ detail }) => play(detail.tune?.split(" ") ?? []));
}

document.addEventListener("screen", ({ detail: { screen, newQuestion } }) => {
  const nudge = [...screen.querySelectorAll(".nudged")].pop()?.id;
  const nudged = nudge && nudge !== lastNudge;
  lastNudge = nudge;
  if ("turn" in screen.dataset && (newQuestion || nudged)) {
    summon(nudged);
  } else if (newQuestion) {
    play(TUNES[screen.querySelector(".won") ? "won" : screen.querySelector(".beaten") ? "beaten" : "move"]);
  }
  stayAwake();
});
document.addEventListener("visibilitychange", stayAwake);
