#!lua
-- Replaces a link that has the expected version, and moves its TTLs.
-- Parts:     indexes links packing terms notes placing
-- Keys:      partition keys; link keys; index keys
-- Arguments: now, link, expected, old_terms
-- Reply:     D done, V another version, G gone

local at, link = PARTITION_KEYS + 1, request.link
local present = load_link(KEYS[at])
if not present then
  return 'G'
elseif present.version == link.version then
  return 'D'
elseif present.version ~= request.expected then
  return 'V'
end

call('DEL', REVISION)
call('HDEL', KEYS[at], 'expire', 'attributes', 'search')
call('HSET', KEYS[at], unpack(link.fields))
for key = at, at + TOMBSTONES - 1 do
  call('PERSIST', KEYS[key])
end
local position = position_of(link.created, link.code)
call('ZREM', DORMANT, position)
unfile(position, request.old_terms)
place(at, link, present.visitors)
write_indexes()
return 'D'
