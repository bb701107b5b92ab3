// Selecting links in the list: the box for all of them, a range with Shift, and the count. The form works without this.

const form = document.getElementById("selection");
const all = document.getElementById("select-all");
const boxes = () => [...form.querySelectorAll(".pick input")];
let lastClicked;

function showCount() {
  const ticked = boxes().filter(box => box.checked).length;
  all.checked = ticked > 0 && ticked === boxes().length;
  all.indeterminate = ticked > 0 && !all.checked;
  document.getElementById("selected").textContent = `${ticked} selected`;
}

function extendToRange({ target, shiftKey }) {
  const list = boxes();
  const ends = [list.indexOf(lastClicked), list.indexOf(target)];
  if (shiftKey && !ends.includes(-1)) {
    list.slice(Math.min(...ends), Math.max(...ends) + 1).forEach(box => box.checked = target.checked);
  }
  if (list.includes(target)) {
    lastClicked = target;
  }
}

if (form) {
  all.addEventListener("change", () => boxes().forEach(box => box.checked = all.checked));
  form.addEventListener("click", extendToRange);
  form.addEventListener("change", showCount);
  showCount();
}
