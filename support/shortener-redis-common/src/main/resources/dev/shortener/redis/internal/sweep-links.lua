#!lua flags=allow-oom
-- Takes expired links out of the indexes. A kept link stays in the index by creation, and moves to the dormant links.
-- Parts:     indexes links packing terms notes
-- Keys:      partition keys; link keys of each position; index keys
-- Arguments: now, positions
-- Reply:     0

local function sweep(at, position, expire)
  local code = string.sub(position, 20)
  local link = load_link(KEYS[at], true)
  if link and position_of(link.created, code) ~= position then
    -- A newer link has taken the code. The keys and the entry in the ranking are that link's now, so they stay.
    unindex(position)
    unfile(position)
    return
  end

  call('ZREM', RANKING, code)
  if link and link.kept then
    call('ZREM', BY_EXPIRY, position)
    call('ZADD', DORMANT, expire, position)
  else
    erase(at, code)
    unindex(position)
    unfile(position)
    put_note(KEYS[at + TWINS], code)
  end
end

for i, position in ipairs(request.positions) do
  local expire = call('ZSCORE', BY_EXPIRY, position)
  if expire and tonumber(expire) <= now then
    sweep(PARTITION_KEYS + 1 + LINK_KEYS * (i - 1), position, expire)
  end
end
write_indexes()
return 0
