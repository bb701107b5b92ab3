<%-- forms.css shows it while the field's pattern, which only limits its length, keeps the browser from sending the form. --%>
<p class="too-long">This is far too long to send. Was the wrong text pasted?</p>
