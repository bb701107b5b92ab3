#!lua flags=no-writes,allow-oom
-- Lists positions: those with a term if one is given and the index is complete, and otherwise all.
-- Keys:      links by creation; index keys
-- Arguments: term, after: a position, oldest_first, limit
-- Reply:     {the mark of the index's build, members}. The members of a term begin with it

local by_creation, by_term, _, build = unpack(KEYS)
local mark = call('GET', build) or (call('EXISTS', by_creation) == 0 and 'done' or '')
local term = mark == 'done' and request.term or ''

-- A position begins with a digit, and all digits lie between these two characters.
local first, last = '(' .. term .. '/', '(' .. term .. ':'
local after = request.after and '(' .. term .. request.after
local key, limit = term == '' and by_creation or by_term, digits(request.limit)
if request.oldest_first then
  return {mark, call('ZRANGE', key, after or first, last, 'BYLEX', 'LIMIT', '0', limit)}
end
return {mark, call('ZRANGE', key, after or last, first, 'BYLEX', 'REV', 'LIMIT', '0', limit)}
