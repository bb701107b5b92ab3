#!lua flags=allow-oom
-- Removes a link that has the expected version.
-- Parts:     indexes links packing terms notes
-- Keys:      partition keys; link keys; index keys
-- Arguments: now, code, expected, old_terms, tombstone, request_id
-- Reply:     D done, V another version, G gone

local at, code = PARTITION_KEYS + 1, request.code
local link = load_link(KEYS[at])
if not link then
  local tombstone = note_of(code, notes_in(call('GET', KEYS[at + TOMBSTONES]), code))
  return tombstone and match(tombstone[3], '[^,]*$') == request.request_id and 'D' or 'G'
elseif link.version ~= request.expected then
  return 'V'
end

call('DEL', REVISION)
erase(at, code)
local position = position_of(link.created, code)
unindex(position)
unfile(position, request.old_terms)
write_indexes()
call('ZREM', RANKING, code)
put_note(KEYS[at + TOMBSTONES], code, 0, request.tombstone)
put_note(KEYS[at + TWINS], code)
return 'D'
