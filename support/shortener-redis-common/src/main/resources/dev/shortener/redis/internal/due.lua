#!lua flags=no-writes,allow-oom
-- Lists work for a sweep. The scripts that do the work check each item again, so a stale list is harmless.
-- Keys:      partition keys; the index of records by lapse
-- Arguments: now, limit
-- Reply:     {positions of expired links, entries at the head of the hour queue that are due, ids of lapsed records}

local function due_in(index)
  return call('ZRANGE', index, '-inf', digits(now), 'BYSCORE', 'LIMIT', '0', digits(request.limit))
end

local entries = {}
for i, entry in ipairs(call('LRANGE', HOUR_QUEUE, '0', digits(request.limit - 1))) do
  if tonumber(match(entry, '^[^,]*')) > now then
    break
  end
  entries[i] = entry
end
return {due_in(BY_EXPIRY), entries, due_in(KEYS[PARTITION_KEYS + 1])}
