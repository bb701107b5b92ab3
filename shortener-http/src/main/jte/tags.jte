@import dev.shortener.stats.TagPage
@param PageFrame frame
@param TagPage page
@template.layout(frame = frame, title = "Tags", section = Section.TAGS, content = @`
  @template.title(frame, "Tags", "A tag adds up the visits to all of its links, as for a campaign.")
  @if(page.tags().isEmpty())
    <div class="card">
      @template.empty(icon = Icon.TAG, title = "No tags yet", detail = "Tag a link that was made with a key, and the tag gets a page of statistics here.")
    </div>
  @else
    <ul class="tag-cards">
      @for(var each : page.tags())
        <li>
          <a class="card" href="${frame.urls().tag(each.tag())}">
            <span class="emblem">@template.icon(Icon.TAG)</span>
            <span class="heading"><b class="clip" dir="auto">${each.tag()}</b><span class="hint">${Formats.count(each.visitors(), "visit")}</span></span>
          </a>
        </li>
      @endfor
    </ul>
  @endif
  @if(page.next() != null)
    <p><a class="button" rel="next" href="${frame.urls().page("tags", "cursor", page.next())}">More tags</a></p>
  @endif
`)
