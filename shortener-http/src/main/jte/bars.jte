@import java.util.List
@param List<BreakdownBar> shares
<ol class="bars">
  @for(BreakdownBar share : shares)
    <li>
      <bdi class="wrap">${share.name()}</bdi>
      <b>${Formats.number(share.count())}</b>
      <span class="muted">${share.label()}</span>
      <svg aria-hidden="true"><rect width="${share.percent()}%" height="100%" rx="3"></rect></svg>
    </li>
  @endfor
</ol>
