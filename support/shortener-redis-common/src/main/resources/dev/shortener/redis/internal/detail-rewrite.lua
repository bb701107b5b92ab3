#!lua flags=allow-oom
-- Replaces the logs and some days of scopes' detail, each only if its log is the expected one, and drops old days.
-- Parts:     links
-- Keys:      partition keys; the sizes of detail; for each rewrite, the same two keys as in detail-read.lua
-- Arguments: now, kept_from, rewrites: each {the letter for its kind of scope, its name, the expected log, the log, its
--            first day or false, flat list of day and bytes, flat list of day and growth}
-- Reply:     a letter per rewrite: D done, V another log

local sizes = KEYS[PARTITION_KEYS + 1]

-- Deletes a hash's old days, and returns the earliest of the others and `first`, or nil.
local function drop_old_days(key, first)
  for _, field in ipairs(call('HKEYS', key)) do
    local day = tonumber(field)
    if day < request.kept_from then
      call('HDEL', key, field)
    elseif not first or day < first then
      first = day
    end
  end
  return first
end

local function exists(rows_key, kind, name)
  return kind == 's' or kind == 'l' and load_link(rows_key) or kind == 't' and call('ZSCORE', TAGS, name)
end

local function rewrite(rows_key, days_key, kind, name, expected, log, first_day, days, growth)
  if not exists(rows_key, kind, name) then
    call('ZREM', DETAIL_BY_AGE, kind .. name)
    return 'D'
  elseif (call('HGET', rows_key, 'recent') or '') ~= expected then
    return 'V'
  end
  for i = 1, #days, 2 do
    call('HSET', days_key, days[i], days[i + 1])
  end
  for i = 1, #growth, 2 do
    call('HINCRBY', sizes, growth[i], growth[i + 1])
  end
  local ends = #days > 0 and call('PEXPIRETIME', rows_key) or -1
  if ends > 0 then
    call('PEXPIREAT', days_key, digits(ends))
  end
  first_day = drop_old_days(days_key, first_day)
  if first_day then
    call('HSET', rows_key, 'recent', log)
    call('ZADD', DETAIL_BY_AGE, digits(first_day), kind .. name)
  else
    call('HDEL', rows_key, 'recent')
    call('ZREM', DETAIL_BY_AGE, kind .. name)
  end
  return 'D'
end

local results = {}
for i, each in ipairs(request.rewrites) do
  results[i] = rewrite(KEYS[PARTITION_KEYS + 2 * i], KEYS[PARTITION_KEYS + 2 * i + 1], unpack(each))
end
drop_old_days(sizes)
return table.concat(results)
