#!lua flags=no-writes,allow-oom
-- Lists positions: those with a term if one is given and the index is complete, and otherwise all.
-- Parts:     packing
-- Keys:      links by creation; index keys
-- Arguments: term, after: a position, oldest_first, limit
-- Reply:     {the mark of the index's build, positions}

local by_creation, by_term, _, build = unpack(KEYS)
local mark = call('GET', build) or (call('EXISTS', by_creation) == 0 and 'done' or '')
local term, after = mark == 'done' and request.term, request.after

local function range(key, first, last, start)
  if request.oldest_first then
    return call('ZRANGE', key, start or first, last, 'BYLEX', 'LIMIT', '0', digits(request.limit))
  end
  return call('ZRANGE', key, start or last, first, 'BYLEX', 'REV', 'LIMIT', '0', digits(request.limit))
end

if not term then
  return {mark, range(by_creation, '-', '+', after and '(' .. after)}
end
local positions = range(by_term, '(' .. term, '(' .. term .. '\255', after and '(' .. term .. pack_position(after))
for i, member in ipairs(positions) do
  positions[i] = unpack_position(member, #term + 1)
end
return {mark, positions}
