@import java.util.stream.Collectors
@param BulkAccount account
<div class="banner warn" id="account" role="alert">
  @template.icon(Icon.ALERT)
  <div class="heading">
    <p><b>${account.sentence()} Not done for ${Formats.count(account.refused().size(), "link")}:</b></p>
    @for(var refusal : account.refusals().entrySet())
      <p class="wrap"><bdi>${refusal.getValue().stream().map(Labels::of).collect(Collectors.joining(", "))}</bdi>: ${refusal.getKey()}</p>
    @endfor
  </div>
</div>
