@param PageFrame frame
@param String action
!{var tokens = frame.recent().tokens();}
@if(!tokens.isEmpty())
  <div class="stack held">
    <p class="banner warn">@template.icon(Icon.ALERT)<span>${action} makes this browser forget ${Formats.count(tokens.size(), "private link")}, which cannot be recovered. Save any that you still need to edit a link or see its visits.</span></p>
    @for(int i = 0; i < tokens.size(); i++)
      !{var token = tokens.get(i);}
      <div class="field">
        <label class="clip" for="held-${i}">${Labels.of(token.code())}</label>
        <div class="joined">
          <input id="held-${i}" readonly value="${frame.urls().privateLink(token)}">
          @template.copy(text = frame.urls().privateLink(token))
        </div>
      </div>
    @endfor
  </div>
@endif
