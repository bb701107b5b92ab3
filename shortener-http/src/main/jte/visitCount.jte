@param long visits
<p class="count"><b>${Formats.number(visits)}</b> <span class="hint">${visits == 1 ? "visit" : "visits"}</span></p>
