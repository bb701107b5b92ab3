// A colour applies as soon as it is picked, so that no download has the colours from before.

for (const picker of document.querySelectorAll("#qr-style [type=color]")) {
  picker.addEventListener("change", () => picker.form.requestSubmit());
}
