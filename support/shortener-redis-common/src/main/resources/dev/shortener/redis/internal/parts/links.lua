-- Reads and removes links.

-- Returns the link in a hash, or nil. A link that its expiry has removed is returned only if `even_removed` is set.
local function load_link(key, even_removed)
  local state, created, expire, visitors = unpack(call('HMGET', key, 'state', 'created', 'expire', 'visitors'))
  if state and (even_removed or not is_removed(state, expire)) then
    local version, kept = match(state, '^([^,]*),(k?)')
    return {version = version, kept = kept ~= '', created = created, visitors = visitors}
  end
end

-- A link's member in the indexes by creation and by expiry.
local function position_of(created, code)
  return string.rep('0', 19 - #created) .. created .. code
end

local function unindex(position)
  call('ZREM', BY_CREATION, position)
  call('ZREM', BY_EXPIRY, position)
  call('ZREM', DORMANT, position)
end

-- Deletes a link and its statistics. `at` is the index of its keys.
local function erase(at, code)
  call('UNLINK', unpack(KEYS, at, at + TOMBSTONES - 1))
  call('ZREM', DETAIL_BY_AGE, 'l' .. code)
end
