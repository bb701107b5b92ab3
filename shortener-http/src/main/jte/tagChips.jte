@import java.util.List
@param PageFrame frame
@param List<String> tags
@for(String tag : tags)
  @if(frame.key() == null)
    <bdi class="tag">${tag}</bdi>
  @else
    <a class="tag" dir="auto" href="${frame.opens(Section.TAGS) ? frame.urls().tag(tag) : frame.urls().page("links", "tag", tag)}">${tag}</a>
  @endif
@endfor
