@import gg.jte.Content
@param String id
@param String label
@param String value
@param Content note = null
<div class="card"><dt>${label}</dt><dd id="${id}">${value}</dd>${note}</div>
