// Whatever htmx puts in #sheet opens over the page, so that nobody leaves a game to read it.
const sheet = document.getElementById("sheet");

sheet.addEventListener("click", ({ target }) => target === sheet && sheet.close());

document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
  if (ctx.target !== sheet || !(ctx.response?.status < 400)) {
    if (ctx.request.method === "POST") sheet.close();
    return;
  }
  if (!sheet.open) sheet.showModal();
  sheet.scrollTop = 0;
  sheet.querySelector("h2").focus();
  document.dispatchEvent(new Event("sheet"));
});

// A sheet can hold a seat's link or a count that only one player could make.
sheet.addEventListener("close", () => sheet.open || sheet.replaceChildren());
document.addEventListener("covered", () => sheet.close());

document.addEventListener("click", async ({ target }) => {
  if (!target.matches("[data-share]")) return;
  const field = target.previousElementSibling;
  if (navigator.share) return navigator.share({ url: field.value }).catch(() => {});
  field.select();
  // Plain http, as on a home network, has no clipboard API.
  if (navigator.clipboard) await navigator.clipboard.writeText(field.value);
  else document.execCommand("copy");
  target.textContent = target.dataset.copied;
});
