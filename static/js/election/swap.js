// Rows are ticked in pairs, and a tap after a whole pair starts a new one: the last may have failed.
// The second row makes a joker's swap at once.
document.addEventListener("change", ({ target }) => {
  if (!target.matches(".election .contests [type=checkbox]")) return;
  const { form } = target;
  const submit = [...form.elements].find((each) => each.matches("[data-when-two]"));
  const others = [...form.querySelectorAll(":checked")].filter((each) => each !== target);
  if (others.length === 1 && target.checked) {
    if (submit) form.requestSubmit(submit);
  } else if (others.length > 1 || (others.length && submit)) {
    for (const each of others) each.checked = false;
    target.checked = true;
  }
});
