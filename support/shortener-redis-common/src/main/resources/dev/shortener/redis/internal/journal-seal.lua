#!lua flags=allow-oom
-- Begins a fold of all that the journal holds, unless one is under way.
-- Keys:      the journal; its sealed part; its mark
-- Arguments: mark
-- Reply:     the mark afterwards, or empty if there is nothing to fold

local mark = call('GET', KEYS[3])
if not mark and call('EXISTS', KEYS[1]) == 1 then
  mark = request.mark
  call('RENAME', KEYS[1], KEYS[2])
  call('SET', KEYS[3], mark)
end
return mark or ''
