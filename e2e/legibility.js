// Evaluated in the page by legibility.py. Returns each fault in words.
({ actions, needed, floating, pictures, allAtOnce }) => {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter(
      (each) =>
        each.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
        !each.closest(".spoken, [inert], .sheet-of-paper :is(.players, .scores)"),
    );
  const box = (each) => each.getBoundingClientRect();
  const tell = (each) => `"${each.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}"`;

  const inSight = (each) => {
    const inside = ({ top, bottom }) => box(each).top > top - 2 && box(each).bottom < bottom + 2;
    for (let frame = each.parentElement; frame; frame = frame.parentElement) {
      if (getComputedStyle(frame).overflowY !== "visible" && !inside(box(frame))) return false;
    }
    return inside({ top: 0, bottom: innerHeight });
  };

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 3 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 3;
  const coverings = (each) =>
    shown(floating)
      .filter((over) => !over.contains(each) && !each.contains(over) && overlap(box(each), box(over)))
      .map((over) => `${tell(over)} covers ${tell(each)}`);

  // A name that is set against its own direction loses its start, and not its end.
  const fromTheEnd = (name) => !name.matches(`:dir(${getComputedStyle(name).direction})`);
  const letters = (text, backwards) => {
    const found = [...new Intl.Segmenter().segment(text)].map(({ segment }) => segment);
    return backwards ? found.reverse() : found;
  };

  // The letters of a name that fit beside its ellipsis, or null if it has not been cut.
  const leftOf = (name) => {
    let frame = name;
    while (frame && getComputedStyle(frame).textOverflow !== "ellipsis") frame = frame.parentElement;
    if (!frame) return null;
    const { font, writingMode, paddingInlineStart, paddingInlineEnd } = getComputedStyle(frame);
    const along = writingMode.startsWith("horizontal") ? "Width" : "Height";
    if (frame[`scroll${along}`] <= frame[`client${along}`]) return null;
    const room = frame[`client${along}`] - parseFloat(paddingInlineStart) - parseFloat(paddingInlineEnd);
    const pen = Object.assign(new OffscreenCanvas(1, 1).getContext("2d"), { font });
    let seen = "";
    for (const segment of letters(name.textContent, fromTheEnd(name))) {
      if (pen.measureText(`${seen}${segment}…`).width > room) break;
      seen += segment;
    }
    return seen.trimEnd();
  };
  // A shared phone goes by all of its players' names, and is no player. A name that comes cut repeats another.
  const isPlayer = (name) => !/ & |…$/.test(name.textContent);
  const names = [...document.querySelectorAll("bdi")].filter(isPlayer).map((each) => each.textContent);
  const mistakes = (name) => {
    const seen = leftOf(name);
    const readsSo = (each) => letters(each, fromTheEnd(name)).join("").startsWith(seen);
    const other = seen !== null && names.find((each) => each !== name.textContent && readsSo(each));
    return other ? [`${tell(name)} reads "${seen}…", as "${other}" could`] : [];
  };

  const alike = shown("bdi").filter(isPlayer).flatMap(mistakes);
  if (document.querySelector("dialog[open]")) return alike;
  scrollTo(0, 0);
  const wanted = shown(`${actions}, ${needed}`);
  const unseen = allAtOnce ? wanted.filter((each) => !inSight(each)) : [];
  const tiny = shown(pictures).filter((each) => each.offsetWidth < 20);
  const specks = tiny.map((each) => `"${each.title}" is ${each.offsetWidth} px wide`);
  return [...alike, ...specks, ...unseen.map((each) => `${tell(each)} is out of sight`), ...wanted.flatMap(coverings)];
}
