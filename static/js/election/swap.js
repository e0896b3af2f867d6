// The second row tapped makes a swap. If that did not get through, the next tap starts a new pair.
document.addEventListener("change", ({ target }) => {
  const { form } = target;
  const submit = form && [...form.elements].find((each) => each.matches("[data-when-two]"));
  if (!submit) return;
  const others = [...form.querySelectorAll(":checked")].filter((each) => each !== target);
  if (others.length === 1 && target.checked) {
    form.requestSubmit(submit);
  } else if (others.length) {
    for (const each of others) each.checked = false;
    target.checked = true;
  }
});
