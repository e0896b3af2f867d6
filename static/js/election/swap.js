// Rows are ticked in pairs, and a tap after a whole pair starts a new one.
document.addEventListener("change", ({ target }) => {
  if (!target.matches(".election .contests [type=checkbox]")) return;
  const ticked = target.form.querySelectorAll(":checked");
  if (ticked.length > 2) for (const each of ticked) each.checked = each === target;
});
