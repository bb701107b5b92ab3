// What a script adds to the forms. Without it they are just as safe to send twice, and keep what was typed.

// The answer is to what was sent. A correction would make the form ask for a second link, and lose the first's token.
function lockFields(form, locked) {
  form.querySelectorAll("input, select, label, [data-fill]").forEach(part => part.inert = locked);
}

function setBusy(form, button) {
  form.setAttribute("aria-busy", "true");
  button?.classList.add("sending");
  lockFields(form, true);
}

function setIdle() {
  for (const form of document.querySelectorAll("form[aria-busy]")) {
    form.removeAttribute("aria-busy");
    form.querySelectorAll(".sending").forEach(button => button.classList.remove("sending"));
    lockFields(form, false);
  }
}

for (const form of document.querySelectorAll("form[method=post], form[role=search]")) {
  form.addEventListener("submit", event => {
    // Sending again is the way out of a stalled request, but would start an upload from its first byte.
    if (form.hasAttribute("aria-busy") && form.enctype === "multipart/form-data") {
      event.preventDefault();
    } else {
      setBusy(form, event.submitter ?? form.querySelector("button:not([type])"));
    }
  });
  form.addEventListener("invalid", event => event.target.closest("details")?.setAttribute("open", ""), true);
  form.addEventListener("input", event => {
    // The edit form: a field that is put back to its first value must be saved too.
    const touched = form.elements.touched;
    if (touched && !touched.value.split(" ").includes(event.target.name)) {
      touched.value += " " + event.target.name;
    }
  });
}

// The person has stopped the request.
window.navigation?.addEventListener("navigateerror", setIdle);
addEventListener("keydown", event => event.key === "Escape" && setIdle());

// The edit form may be showing what it has saved. The person sees those values, so replacing them needs no warning.
function noteShownValues(form) {
  const shown = new FormData(form);
  for (const name of form.elements.touched.value.split(" ").filter(name => name && name !== "password")) {
    const note = form.elements["shown." + name] ?? form.appendChild(document.createElement("input"));
    Object.assign(note, { type: "hidden", name: "shown." + name, value: `=${shown.get(name) ?? ""}`.slice(0, 4000) });
  }
}

// The back/forward cache shows a page as it was left. What was typed into a folded part must not apply unseen.
addEventListener("pageshow", event => {
  if (event.persisted) {
    setIdle();
    [...document.forms].filter(form => form.elements.touched).forEach(noteShownValues);
    for (const field of document.querySelectorAll("details input, details select")) {
      if (field.type === "checkbox" ? field.checked !== field.defaultChecked : field.value !== "") {
        field.closest("details").open = true;
      }
    }
  }
});

for (const button of document.querySelectorAll("[data-fill]")) {
  button.addEventListener("click", () => {
    const field = document.getElementById(button.dataset.fill);
    field.value = button.value;
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
}

// A confirmation is true once. Reloading or bookmarking the page must not repeat it.
const address = new URL(location);
if (address.searchParams.has("done")) {
  address.searchParams.delete("done");
  address.searchParams.delete("fields");
  history.replaceState(null, "", address);
}

// A private link has its token in the fragment, which no server or proxy is sent. From here it goes in a form's body.
const opener = document.getElementById("open");
function openFragment() {
  if (location.hash.length > 1 && location.hash !== "#main") {
    opener.elements.token.value = location.hash.slice(1);
    history.replaceState(null, "", location.pathname);
    opener.requestSubmit();
  }
}
if (opener) {
  addEventListener("hashchange", openFragment);
  openFragment();
}
