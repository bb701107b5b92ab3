// The Copy buttons, which are hidden without scripts, and the closing of menus.

async function copy(text) {
  if (navigator.clipboard) {
    return navigator.clipboard.writeText(text);
  }
  // The Clipboard API exists only in secure contexts, so plain http falls back to execCommand.
  document.addEventListener("copy", event => {
    event.clipboardData.setData("text/plain", text);
    event.preventDefault();
  }, { once: true });
  if (!document.execCommand("copy")) {
    throw new Error("copying was refused");
  }
}

// One listener serves all buttons, since a search adds rows after the page has loaded.
addEventListener("click", async event => {
  const button = event.target.closest("[data-copy]");
  if (!button) {
    return;
  }
  const label = button.querySelector("span");
  button.dataset.resting ??= label.textContent;
  const copied = await copy(button.dataset.copy).then(() => true, () => false);
  label.textContent = copied ? "Copied" : "Not copied";
  button.classList.toggle("copied", copied);
  setTimeout(() => {
    label.textContent = button.dataset.resting;
    button.classList.remove("copied");
  }, 2000);
});

// A menu is a details element, which by itself closes only through its summary.
for (const menu of document.querySelectorAll(".menu")) {
  for (const type of ["pointerdown", "focusin"]) {
    addEventListener(type, event => menu.open &&= menu.contains(event.target));
  }
  addEventListener("pagehide", () => menu.open = false);
  addEventListener("keydown", event => {
    if (event.key === "Escape" && menu.open) {
      menu.open = false;
      menu.querySelector("summary").focus();
    }
  });
}
