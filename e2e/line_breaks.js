// Evaluated in the page by legibility.py. Returns each line that begins where none should.
() => {
  // Each letter of an element with where it lies.
  const placed = (element) => {
    const [found, range] = [[], new Range()];
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode;
      for (const { 0: letter, index } of text.data.matchAll(/./gsu)) {
        range.setStart(text, index);
        range.setEnd(text, index + letter.length);
        const { top, bottom, width } = range.getBoundingClientRect();
        found.push({ letter, top, bottom, width, text });
      }
    }
    return found;
  };

  const breaks = (selector, isWrong) =>
    [...document.querySelectorAll(selector)]
      .filter((each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest(".spoken"))
      .filter((each) => getComputedStyle(each).writingMode.startsWith("horizontal"))
      .flatMap((each) => {
        const letters = placed(each);
        const startsALine = (now, before) => now.width && before?.width && now.top > (before.top + before.bottom) / 2;
        return letters
          .filter((now, at) => startsALine(now, letters[at - 1]) && isWrong(now, letters[at - 1]))
          .map(({ letter }) => `a line of "${each.textContent.trim().replace(/\s+/g, " ").slice(0, 40)}" begins with "${letter}"`);
      });

  // Japanese has no spaces, but a run of katakana is one word.
  const katakana = (each) => /[\p{sc=Katakana}ー]/u.test(each.letter);
  const splitsAWord = (now, before) => now.text === before.text && katakana(now) && katakana(before);

  return [
    ...breaks(".tv :is(h2, h3, p)", ({ letter }) => /[,.!?:;、。،’]/.test(letter)),
    ...breaks(":lang(ja):is(h1, h2, h3, .headline, .primary)", splitsAWord),
  ];
}
