<%-- forms.css shows this message while the field fails its pattern. The pattern only limits the length, and the browser
     does not submit the form until the field matches. --%>
<p class="too-long">This is far too long to send. Was the wrong text pasted?</p>
