// Quick play: a tap on a row lays the card. An arrow key also clicks a radio, but counts no taps.
document.addEventListener("click", ({ target, detail: taps }) => {
  if (taps === 1 && target.matches(".quick .election .contests[class*=drew-] input")) target.form.requestSubmit();
});
