// Rings once when the turn clock runs out: on the TV, and on the phone whose turn it is.
// The table chose a clock that chimes, so it does not wait for this phone's soft sounds.
const BELL = [880, 1320, 2200];
const RING_SECONDS = 1.6;
const audio = new AudioContext();
let timer;

const ring = () => {
  navigator.vibrate?.([120, 80, 120]);
  if (audio.state !== "running") return; // It would ring at the next tap instead.
  for (const frequency of BELL) {
    const bell = new OscillatorNode(audio, { frequency });
    const fading = new GainNode(audio, { gain: 90 / frequency });
    fading.gain.setTargetAtTime(0, audio.currentTime, RING_SECONDS / 6);
    bell.connect(fading).connect(audio.destination);
    bell.start();
    bell.stop(audio.currentTime + RING_SECONDS);
  }
};

const follow = () => {
  clearTimeout(timer);
  const clock = document.querySelector("#board .turn-clock");
  if (!clock) return;
  const seconds = +clock.firstElementChild.dataset.seconds;
  clock.classList.toggle("rung", !seconds);
  if (!seconds) return;
  timer = setTimeout(() => {
    clock.classList.add("rung");
    if ("chimes" in clock.dataset) ring();
  }, seconds * 1000);
};

// A browser starts audio only after a tap or a key.
for (const type of ["click", "keydown"]) document.addEventListener(type, () => audio.resume());
document.addEventListener("screen", follow);
document.addEventListener("moment", () => clearTimeout(timer));
follow();
