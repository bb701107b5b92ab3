#!lua flags=no-writes,allow-oom
-- Reads the detail of scopes. A scope's log is the field `recent` beside its rows, and it has days only if it has that.
-- Parts:     links
-- Keys:      for each stretch, the key with its scope's rows, and the one with its days of detail
-- Arguments: now, max_bytes, stretches: each {the letter for its kind of scope, first day, last day}
-- Reply:     for as many stretches as max_bytes allows, {log, 1 if it has more days and else 0, flat list of day and bytes}

local left = request.max_bytes

local function days_between(key, from, to)
  local days = {}
  for _, field in ipairs(from <= to and call('HKEYS', key) or NONE) do
    local day = tonumber(field)
    if day >= from and day <= to then
      days[#days + 1] = day
    end
  end
  table.sort(days)
  return days
end

local function read(rows_key, days_key, kind, from, to)
  local log = call('HGET', rows_key, 'recent')
  if not log or kind == 'l' and not load_link(rows_key) then
    return {'', 0, NONE}
  end
  local days, read_days = days_between(days_key, from, to), {}
  for i, day in ipairs(days) do
    local bytes = call('HGET', days_key, digits(day))
    read_days[2 * i - 1], read_days[2 * i], left = day, bytes, left - #bytes
    if left <= 0 then
      break
    end
  end
  left = left - #log
  return {log, #read_days < 2 * #days and 1 or 0, read_days}
end

local found = {}
for i, stretch in ipairs(request.stretches) do
  found[i] = read(KEYS[2 * i - 1], KEYS[2 * i], unpack(stretch))
  if left <= 0 then
    break
  end
end
return found
