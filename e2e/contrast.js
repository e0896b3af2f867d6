// Given pictures of the page with and without its text, returns the text that can hardly be seen.
async (pictures) => {
  const [written, blank] = await Promise.all(
    pictures.map(async (base64) => {
      const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
      const image = await createImageBitmap(new Blob([bytes]));
      const canvas = new OffscreenCanvas(image.width, image.height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return canvas;
    }),
  );
  const luminance = (pixels, at) =>
    [0.2126, 0.7152, 0.0722].reduce((sum, part, n) => sum + part * (pixels[at + n] / 255) ** 2.2, 0.05);
  const contrast = ({ x, y, width, height }) => {
    const [ink, paper] = [written, blank].map((each) => each.getImageData(x, y, width, height).data);
    let best = 1;
    for (let at = 0; at < ink.length; at += 4) {
      const ratio = luminance(ink, at) / luminance(paper, at);
      best = Math.max(best, ratio, 1 / ratio);
    }
    return best;
  };

  const faint = [];
  const texts = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const letters = new Range();
    letters.selectNode(text);
    const box = letters.getBoundingClientRect();
    const shown = text.parentElement.checkVisibility({ visibilityProperty: true, opacityProperty: true });
    if (!shown || !/\w/.test(text.data) || box.width < 1 || text.parentElement.closest(".spoken")) continue;
    if (contrast(box) < 3) faint.push(text.data.trim());
  }
  return faint;
}
