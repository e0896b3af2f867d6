// Back and Next count from the slider, which moves at once, so that no tap waits for the last.
{
  const slider = () => document.getElementById("slider");
  let latest;

  document.addEventListener("htmx:config:request", ({ detail: { ctx } }) => {
    const { form, submitter, body } = ctx.request;
    if (!form?.contains(slider())) return;
    latest = ctx;
    if (submitter?.name !== "to") return;
    const { step } = submitter.dataset;
    slider().value = step ? slider().valueAsNumber + Number(step) : submitter.value;
    body.set("to", slider().value);
  });

  document.addEventListener("htmx:finally:request", ({ detail: { ctx } }) => {
    if (ctx === latest && !(ctx.response?.status < 400)) slider().value = slider().defaultValue;
  });
}
