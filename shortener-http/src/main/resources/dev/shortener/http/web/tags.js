// Suggests the tags that exist while one is typed. A field with data-tags="many" holds a line of CSV, as TagField.java
// reads it, and the suggestions are then for the tag at the caret.

const SOURCE = new URL("../tags/suggestions", import.meta.url);
const PAUSE_MILLIS = 120;

// The tags in a field, each with its place in the text.
function tagsIn(field) {
  if (field.dataset.tags !== "many") {
    return [{ start: 0, end: field.value.length, text: field.value.trim() }];
  }
  return [...field.value.matchAll(/(?<=^|,)(?:\s*"(?:[^"]|"")*"?)?[^,]*/g)].map(({ 0: cell, index }) => ({
    start: index,
    end: index + cell.length,
    text: cell.trim().replace(/^"(.*?)"?$/, (_, quoted) => quoted.replaceAll('""', '"')),
  }));
}

function tagAtCaret(field) {
  return tagsIn(field).findLast(tag => tag.start <= field.selectionStart);
}

function fillIn(field, tag) {
  const { start, end } = tagAtCaret(field);
  const needsQuotes = field.dataset.tags === "many" && /^"|,/.test(tag);
  field.setRangeText((start > 0 ? " " : "") + (needsQuotes ? `"${tag.replaceAll('"', '""')}"` : tag), start, end, "end");
  field.dispatchEvent(new Event("input", { bubbles: true }));
}

// The tags that have the typed text, less those that the field has elsewhere. A failure only means no suggestions.
async function suggestionsFor(field, signal) {
  const typed = tagAtCaret(field);
  const others = tagsIn(field).filter(tag => tag.start !== typed.start).map(tag => tag.text);
  try {
    const reply = await fetch(`${SOURCE}?${new URLSearchParams({ q: typed.text.slice(0, 200) })}`, { signal });
    return (await reply.json()).filter(tag => !others.includes(tag));
  } catch {
    return [];
  }
}

// Makes the field a combobox, as the ARIA Authoring Practices describe it.
function suggestIn(field) {
  const list = Object.assign(document.createElement("ul"), { id: `${field.id}-suggestions`, className: "suggestions" });
  let active = -1;
  let pending;

  function activate(index) {
    active = index;
    [...list.children].forEach((option, i) => option.setAttribute("aria-selected", i === index));
    list.children[index]?.scrollIntoView({ block: "nearest" });
    field.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
  }

  function show(tags) {
    list.replaceChildren(...tags.map((tag, i) =>
      Object.assign(document.createElement("li"), { id: `${list.id}-${i}`, role: "option", dir: "auto", textContent: tag })));
    list.hidden = tags.length === 0;
    field.setAttribute("aria-expanded", !list.hidden);
    activate(-1);
  }

  function close() {
    pending?.abort();
    show([]);
  }

  function ask() {
    pending?.abort();
    activate(-1);
    const { signal } = pending = new AbortController();
    setTimeout(async () => {
      const tags = await suggestionsFor(field, signal);
      if (!signal.aborted) {
        show(tags);
      }
    }, PAUSE_MILLIS);
  }

  function choose(option) {
    fillIn(field, option.textContent);
    close();
  }

  function onKey(event) {
    const count = list.children.length;
    if (event.isComposing) {
      return;
    } else if (event.key === "ArrowDown" && count === 0) {
      ask();
    } else if (event.key === "ArrowDown") {
      activate((active + 1) % count);
    } else if (event.key === "ArrowUp" && count > 0) {
      activate((active > 0 ? active : count) - 1);
    } else if (event.key === "Enter" && active >= 0) {
      choose(list.children[active]);
    } else if (event.key === "Escape") {
      return close();
    } else {
      return;
    }
    event.preventDefault();
  }

  Object.assign(list, { role: "listbox", ariaLabel: "Tags that exist", tabIndex: -1 });
  Object.assign(field, { role: "combobox", ariaAutoComplete: "list" });
  field.setAttribute("aria-controls", list.id);
  field.after(list);
  close();
  field.addEventListener("input", ask);
  field.addEventListener("blur", close);
  field.addEventListener("keydown", onKey);
  // Keeps the focus in the field, which would otherwise close the list before the click.
  list.addEventListener("mousedown", event => event.preventDefault());
  list.addEventListener("click", event => event.target !== list && choose(event.target));
}

document.querySelectorAll("[data-tags]").forEach(suggestIn);
