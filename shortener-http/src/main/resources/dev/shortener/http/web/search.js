// The search on the list of links. The server answers with what it finds in about two seconds. While that leaves room on
// the page, this script asks for the rest and adds its rows. Without it, a link leads on.

// Keeps the filters that are not in use out of the address.
document.getElementById("search").addEventListener("formdata", ({ formData }) => {
  [...formData].filter(([, value]) => value === "").forEach(([name]) => formData.delete(name));
});

async function load(url) {
  const reply = await fetch(url);
  // A redirect means that the sign-in has ended.
  if (!reply.ok || reply.redirected) {
    throw new Error("the search was refused");
  }
  return new DOMParser().parseFromString(await reply.text(), "text/html");
}

// A link that gains visits during a search by visits can come a second time.
function addRows(page, direction) {
  const rows = document.getElementById("rows");
  const nameOf = row => row.querySelector("input").name;
  const shown = new Set([...rows.children].map(nameOf));
  const added = [...page.getElementById("rows").children].filter(row => !shown.has(nameOf(row)));
  rows[direction === "next" ? "append" : "prepend"](...added);
  rows.dispatchEvent(new Event("change", { bubbles: true }));
}

async function finish(note) {
  const direction = note.dataset.direction;
  let rest = note;
  while (rest) {
    const page = await load(rest.dataset.rest);
    addRows(page, direction);
    document.getElementById(direction).replaceWith(page.getElementById(direction));
    rest = page.getElementById("unfinished");
    if (rest) {
      note.querySelector("a").href = rest.querySelector("a").getAttribute("href");
    }
  }
  note.remove();
  document.getElementById("nothing")?.toggleAttribute("hidden", document.querySelector("#rows li") !== null);
}

const unfinished = document.getElementById("unfinished");
if (unfinished) {
  unfinished.classList.add("running");
  // After a failure, the note offers its link to go on from where the search stopped.
  finish(unfinished).catch(() => unfinished.classList.remove("running"));
}
