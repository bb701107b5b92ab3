// Conveniences for the rule editor, which works without them. The server decides where a visitor would land.

const form = document.getElementById("routing");
const unsaved = document.getElementById("unsaved");
const isEdited = field => field.closest("#editor") !== null;
const namesIn = field => field.value.split(",").map(name => name.trim()).filter(name => name);

// In a rule or a variant Enter saves, as it does in the other forms.
form.addEventListener("focusin", event => {
  document.getElementById("enter").value = isEdited(event.target) ? "save" : "try";
});

form.addEventListener("input", event => {
  if (isEdited(event.target)) {
    unsaved.hidden = false;
    showShares();
  }
});

// Each step's page is the reply to a POST, to which Back could not return. This makes it load the saved rules instead.
history.replaceState(null, "", location.href);

let leavingOnPurpose = false;
form.addEventListener("submit", () => leavingOnPurpose = true);
document.getElementById("cancel")?.addEventListener("click", () => leavingOnPurpose = true);
addEventListener("pageshow", () => leavingOnPurpose = false);
addEventListener("beforeunload", event => {
  if (unsaved?.hidden === false && !leavingOnPurpose) {
    event.preventDefault();
  }
});

function showShares() {
  const shares = [...form.querySelectorAll("[data-share]")];
  const weights = shares.map(share => document.getElementById(share.dataset.share).valueAsNumber);
  const sum = weights.reduce((total, weight) => total + weight, 0);
  shares.forEach((share, i) => {
    const percent = 100 * weights[i] / sum;
    const text = percent < 0.1 ? "<0.1%" : `${Number(percent.toFixed(1))}%`;
    share.textContent = weights.every(weight => weight > 0) ? text : "";
  });
}

// A chip adds its name to a list, or takes it out.
for (const chip of form.querySelectorAll("[data-toggle]")) {
  const field = document.getElementById(chip.dataset.toggle);
  const isOwn = name => name.toLowerCase() === chip.textContent.toLowerCase();
  const showState = () => chip.setAttribute("aria-pressed", namesIn(field).some(isOwn));
  chip.addEventListener("click", () => {
    const names = namesIn(field);
    field.value = (names.some(isOwn) ? names.filter(name => !isOwn(name)) : [...names, chip.textContent]).join(", ");
    field.dispatchEvent(new Event("input", { bubbles: true }));
  });
  field.addEventListener("input", showState);
  showState();
}

// A browser suggests whole values. Putting the names so far before each suggestion makes it complete the last name.
for (const field of form.querySelectorAll("input[list]")) {
  const suggest = () => {
    const soFar = field.value.match(/^.*,\s*/)?.[0] ?? "";
    for (const option of field.list.options) {
      option.dataset.name ??= option.value;
      option.value = soFar + option.dataset.name;
    }
  };
  field.addEventListener("focus", suggest);
  field.addEventListener("input", suggest);
}
