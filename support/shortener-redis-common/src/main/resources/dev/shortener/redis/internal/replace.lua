#!lua
-- Replaces a link that has the expected version, and moves its TTLs.
-- Parts:     indexes links notes placing
-- Keys:      partition keys; link keys
-- Arguments: now, link, expected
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
call('HDEL', KEYS[at], 'expire', 'attributes')
call('HSET', KEYS[at], unpack(link.fields))
for key = at, at + TOMBSTONES - 1 do
  call('PERSIST', KEYS[key])
end
call('ZREM', DORMANT, position_of(link.created, link.code))
place(at, link, present.visitors)
write_indexes()
return 'D'
