// Shows what has changed at POWER's seats: dollars go to or from the bank, and a lost card turns over.
const TUNES = { called_truth: "392 523 659 784", called_bluff: "311 262 220 147" };
const COIN_MS = 550;
const NEXT_COIN_MS = 80;
const art = (name) => new URL(`../art/power/${name}.svg`, import.meta.url);
const seats = () => [...document.querySelectorAll("#board :is(.roster li, .chair)")];
const purseAt = (seat) => seat.querySelector(".purse b, :is(li > a, li > div) > b");
const lostAt = (seat) => [...seat.querySelectorAll(".pile i, .gone")];
const survey = () =>
  seats().map((seat) => ({ dollars: purseAt(seat)?.textContent.match(/\d+/)?.[0], lost: lostAt(seat).length }));
let before = survey();

const centreOf = (element) => {
  const { x, y, width, height } = element.getBoundingClientRect();
  return { left: `${x + width / 2}px`, top: `${y + height / 2}px` };
};

const moveDollars = (seat, gain) => {
  const purse = purseAt(seat);
  if (!purse.offsetWidth) return;
  const path = [centreOf(document.querySelector("#stage .scene")), centreOf(purse)];
  if (gain < 0) path.reverse();
  for (let index = 0; index < Math.abs(gain); index++) {
    const coin = Object.assign(new Image(), { src: art("dollar"), alt: "", className: "coin" });
    coin.style.cssText = "position:fixed;z-index:7;width:2rem;translate:-50% -50%;opacity:0;pointer-events:none";
    document.body.append(coin);
    const timing = { duration: COIN_MS, delay: index * NEXT_COIN_MS, easing: "ease-in-out" };
    coin.animate(path.map((place) => ({ ...place, opacity: 1 })), timing).onfinish = () => coin.remove();
  }
  purse.animate({ scale: [1, 1.35, 1] }, { duration: 350, delay: gain > 0 ? COIN_MS : 0 });
};

const turnOver = (card) => {
  const back = { backgroundImage: `url(${art("back")})`, borderColor: "transparent", filter: "none" };
  card.animate([back, back], 300);
  card.animate({ scale: ["1", "1.5", "0 1.6", "1.6", "1.6", "1"], offset: [0, 0.15, 1 / 3, 0.5, 0.8, 1] }, 900);
};

// Cards are lost from the far end: a phone lists the latest last, and a TV first.
const latestLost = (seat) => seat.querySelector(".pile i:last-child, .gone");

document.addEventListener("screen", () => {
  const now = survey();
  if (now.length === before.length && matchMedia("(prefers-reduced-motion: no-preference)").matches) {
    seats().forEach((seat, index) => {
      const gain = now[index].dollars - before[index].dollars;
      if (gain) moveDollars(seat, gain);
      if (now[index].lost > before[index].lost) turnOver(latestLost(seat));
    });
  }
  before = now;
});

// The old screen is about to be thrown away, so the game's last card is turned over in it.
document.addEventListener("moment", ({ detail: { seat: number, lost } }) => {
  const seat = lost && seats()[number];
  if (!seat) return;
  const pile = seat.querySelector(".pile");
  const card = pile?.appendChild(document.createElement("i")) ?? seat.querySelector(".live");
  card.className = `gone ${lost}`;
  if (pile) pile.className = "pile live-0";
  before = survey();
  turnOver(card);
});

// The verdict is heard as it is stamped, so a call that is skipped makes no sound afterwards.
document.getElementById("moment").addEventListener("animationstart", ({ target }) => {
  if (!target.matches(".called-card b")) return;
  const tune = TUNES[target.parentElement.classList[1]];
  document.dispatchEvent(new CustomEvent("tune", { detail: { tune } }));
});

// A call's styles come with this script, so that every screen is ready for it at the same time.
await new Promise((onload) => {
  const href = new URL("staged-power.css", import.meta.url);
  document.head.append(Object.assign(document.createElement("link"), { rel: "stylesheet", href, onload, onerror: onload }));
});
