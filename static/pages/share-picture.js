// Draws a shared picture as a poster. The browser shapes its words, so every script comes out right.
const WIDTH = 1080;
const MARGIN = 60;
const ROOM = WIDTH - 2 * MARGIN;
const BANNER = (WIDTH * 3) / 8;
const [PAPER, CREAM, INK, RED, GOLD] = ["#f6ecd6", "#fffaee", "#22201c", "#bd3228", "#e2ac35"];
const STYLES = {
  title: { size: 104, colour: INK, above: 30 },
  subtitle: { size: 54, colour: INK, above: 10 },
  text: { size: 40, colour: INK, above: 24, plain: true },
  label: { size: 42, colour: RED, above: 36 },
};
const TILE = { tallest: 190, gap: 26, label: 32 };
// Where a line may break: after a space, and in Chinese and Japanese between letters, though not before a stop.
const PIECES = /[「（“]*(?:[\p{sc=Katakana}ー]+|[\p{sc=Han}\p{sc=Hiragana}]|[^ \p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]+)[、。，：；！？」）”\u2069]* */gu;

const load = (src) =>
  new Promise((done) => {
    const image = Object.assign(new Image(), { onload: () => done(image), onerror: () => done(null), src });
  });

export const draw = async ({ banner, wordmark, parts }) => {
  const display = getComputedStyle(document.documentElement).getPropertyValue("--display");
  const tiles = parts.flatMap((part) => part.tiles ?? []);
  const addresses = [banner, wordmark, ...tiles.map(({ art }) => art).filter(Boolean)];
  const [loaded] = await Promise.all([
    Promise.all(addresses.map(load)),
    document.fonts.load(`700 1rem ${display}`, JSON.stringify(parts)).catch(() => {}),
  ]);
  const images = new Map(addresses.map((address, index) => [address, loaded[index]]));

  // In the page, it has the page's language, which chooses between Chinese and Japanese letter forms.
  const canvas = document.body.appendChild(Object.assign(document.createElement("canvas"), { width: WIDTH, hidden: true }));
  const pen = canvas.getContext("2d");
  const setFont = (size, plain) => (pen.font = plain ? `${size}px system-ui, sans-serif` : `700 ${size}px ${display}`);
  const fill = (colour, ...box) => {
    pen.fillStyle = colour;
    pen.fillRect(...box);
  };
  const paste = (address, ...box) => images.get(address) && pen.drawImage(images.get(address), ...box);
  const write = (words, colour, x, y, room) => {
    Object.assign(pen, { fillStyle: colour, direction: document.dir, textAlign: "center", textBaseline: "middle" });
    pen.fillText(words, x, y, room);
  };

  const wrap = (words, room) => {
    const lines = [""];
    for (const piece of words.match(PIECES) ?? []) {
      if (lines.at(-1) && pen.measureText((lines.at(-1) + piece).trim()).width > room) lines.push("");
      lines[lines.length - 1] += piece;
    }
    return lines.map((line) => line.trim());
  };

  const paragraph = ({ kind, words }, top) => {
    const { size, colour, above, plain } = STYLES[kind];
    setFont(size, plain);
    const lines = wrap(words, ROOM);
    lines.forEach((line, index) => write(line, colour, WIDTH / 2, top + above + (index + 0.5) * size * 1.25, ROOM));
    return top + above + lines.length * size * 1.25;
  };

  const tile = ({ art, figure, badge, frame, frames, label }, x, y, width, height) => {
    pen.save();
    pen.beginPath();
    pen.roundRect(x, y, width, height, 14);
    pen.clip();
    fill(CREAM, x, y, width, height);
    paste(art, x, y - frame * height, width, frames * height);
    Object.assign(pen, { strokeStyle: INK, lineWidth: 6 }).stroke();
    pen.restore();
    setFont(height * 0.45);
    write(`\u2066${figure}\u2069`, INK, x + width / 2, y + height * 0.53, width * 0.8);
    if (badge) {
      pen.beginPath();
      pen.arc(x + width - 14, y + 14, 32, 0, 2 * Math.PI);
      Object.assign(pen, { fillStyle: GOLD }).fill();
      setFont(36);
      write(`\u2066${badge}\u2069`, INK, x + width - 14, y + 16, 54);
    }
    setFont(TILE.label);
    const lines = wrap(label, width + TILE.gap / 2);
    lines.forEach((line, index) => write(line, INK, x + width / 2, y + height + (index + 0.9) * TILE.label * 1.15, width + TILE.gap / 2));
    return y + height + (lines.length + 0.4) * TILE.label * 1.15;
  };

  const row = (part, top) => {
    const inOrder = document.dir === "rtl" ? [...part.tiles].reverse() : part.tiles;
    const gaps = TILE.gap * (inOrder.length - 1);
    const shapes = inOrder.reduce((sum, { shape }) => sum + Number(shape), 0);
    const height = Math.min(TILE.tallest, (ROOM - gaps) / shapes);
    let x = (WIDTH - gaps - shapes * height) / 2;
    const bottoms = inOrder.map((each) => {
      const bottom = tile(each, x, top + 26, each.shape * height, height);
      x += each.shape * height + TILE.gap;
      return bottom;
    });
    return Math.max(top, ...bottoms);
  };

  const paint = () => {
    fill(PAPER, 0, 0, WIDTH, canvas.height);
    paste(banner, 0, 0, WIDTH, BANNER);
    fill(INK, 0, BANNER, WIDTH, 8);
    const bottom = parts.reduce((top, part) => (part.tiles ? row : paragraph)(part, top), BANNER + 8);
    paste(wordmark, (WIDTH - 400) / 2, bottom + 44, 400, 80);
    return bottom + 164;
  };
  canvas.height = paint(); // Once to measure, and once in earnest.
  paint();
  canvas.remove();
  return new Promise((done) => canvas.toBlob(done));
};
