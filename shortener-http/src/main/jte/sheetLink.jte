@param String url
@param String what
<a class="sheet" href="${url}" aria-label="${what} as CSV" title="Download for a spreadsheet">@template.icon(Icon.DOWNLOAD)CSV</a>
