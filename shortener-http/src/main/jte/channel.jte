@import java.util.List
@param Form form
@param Channel channel
!{String id = channel.id(); var inputs = List.of(channel.sourceInput(), channel.mediumInput());}
<div class="channel">
  @if(channel.hasCheckbox())
    <div class="check">
      <input id="${id}" name="${id}" type="checkbox" checked="${form.has(id)}" autofocus="${form.focuses(id)}" aria-describedby="${form.error(id) != null ? id + "-note" : null}">
      <label for="${id}">${channel.label()}</label>
    </div>
  @else
    <span class="hint">${channel.label()}</span>
  @endif
  @for(String input : inputs)
    !{boolean wrong = form.error(input) != null;}
    <div>
      <label class="unseen" for="${input}">${input.equals(channel.sourceInput()) ? "Source" : "Medium"} of ${channel.label()}</label>
      <input id="${input}" name="${input}" value="${form.get(input)}" pattern="${Form.pattern(input)}" title="${Form.patternTitle(input)}" autocapitalize="none" spellcheck="false"
             autofocus="${wrong}" aria-invalid="${wrong ? "true" : null}" aria-describedby="${wrong ? input + "-note" : null}">
    </div>
  @endfor
  @for(String input : List.of(id, channel.sourceInput(), channel.mediumInput()))
    @if(form.error(input) != null)<p class="error" id="${input}-note">${form.error(input)}</p>@endif
  @endfor
</div>
