#!lua flags=allow-oom
-- Drops the old hourly views of the scopes at the head of the hour queue. A scope that still has newer hours is queued
-- again.
-- Parts:     rows
-- Keys:      partition keys; the key with the rows of each entry's scope
-- Arguments: now, entries
-- Reply:     how many of the entries it handled before READ_BUDGET ran out

local function has_hours(rows)
  for row in pairs(rows) do
    if type(row) == 'number' then
      return true
    end
  end
end

local size = 0
for i, entry in ipairs(request.entries) do
  local key = KEYS[PARTITION_KEYS + i]
  if call('LINDEX', HOUR_QUEUE, '0') == entry then
    call('LPOP', HOUR_QUEUE)
    local log = call('HGET', key, 'log')
    if log then
      local kind, name = match(entry, ',(.)(.*)')
      if has_hours(settle(key, log, NAME_LIMITS[kind])) then
        call('HSET', key, 'log', '')
        enqueue(kind .. name)
      else
        call('HDEL', key, 'log')
      end
      size = size + 200 + 2 * (#log + call('HSTRLEN', key, 'rows'))
    end
  end
  if size > READ_BUDGET then
    return i
  end
end
return #request.entries
