@param PageFrame frame
@param String title
@param String detail
<div class="row spread">
  <div class="heading"><h1 class="wrap" dir="auto">${title}</h1><p class="muted">${detail}</p></div>
  @if(frame.opens(Section.SHORTEN))
    <div class="row">
      <a class="button" href="${frame.urls().page("campaign")}">UTM builder</a>
      <a class="button primary" href="${frame.urls().home()}">@template.icon(Icon.PLUS)New link</a>
    </div>
  @endif
</div>
