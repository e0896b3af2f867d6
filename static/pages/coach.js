// A file's report is the answer to a form. Give it an address, so that Back returns to it.
history.replaceState(history.state, "", document.getElementById("coaching").dataset.address);
