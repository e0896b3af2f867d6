// While only bots are awaited, a tap anywhere that is not a control hurries them.
let hurried;

document.addEventListener("click", ({ target }) => {
  const screen = target.closest("#screen");
  const form = screen?.querySelector(".hurry")?.form;
  if (!form || screen.dataset.prompt === hurried || target.closest("a, button, summary, label, input")) return;
  hurried = screen.dataset.prompt;
  form.requestSubmit();
});
