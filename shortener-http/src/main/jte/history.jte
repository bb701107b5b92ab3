@import dev.shortener.link.Change
@import dev.shortener.link.LinkField
@import java.util.List
@param PageFrame frame
@param OpenLink open
@param List<Change> changes
!{var formats = frame.formats();}
@template.linkLayout(frame = frame, open = open, tab = "history", content = @`
  <section class="card stack">
    @if(changes.isEmpty())
      @template.empty(icon = Icon.CLOCK, title = "No changes yet", detail = "The last 50 changes are listed here, with who made each and when.")
    @else
      <h2>Latest changes</h2>
      <ol class="history">
        @for(int i = changes.size() - 1; i >= 0; i--)
          !{Change change = changes.get(i);}
          <li>
            <p><b>${FormField.of(change.field()).label()}</b> <span class="hint">${formats.time(change.at())}, by <bdi>${Labels.author(change)}</bdi></span></p>
            @if(change.field() == LinkField.PASSWORD)
              <p>${Labels.passwordChange(change)}</p>
            @elseif(FormField.of(change.field()).hasRows())
              !{var lines = ListChange.of(change, formats);}
              @for(String line : lines.removed())
                <p class="wrap"><span class="unseen">Before:</span><del>${line}</del></p>
              @endfor
              @for(String line : lines.added())
                <p class="wrap"><span class="unseen">After:</span><ins>${line}</ins></p>
              @endfor
              @if(!lines.note().isEmpty())<p class="hint">${lines.note()}</p>@endif
            @else
              <p class="wrap"><span class="unseen">From</span><del dir="auto">${formats.value(change.field().type(), change.from())}</del></p>
              <p class="wrap"><span class="unseen">to</span><ins dir="auto">${formats.value(change.field().type(), change.to())}</ins></p>
            @endif
          </li>
        @endfor
      </ol>
    @endif
  </section>
`)
