-- Adds counts to links, to tags and to the service. `at` is the index of a scope's keys.

-- Adds as many of the names as a link's set of browsers has room for, and returns whether it grew. A link has no more
-- browsers than visitors, so most need no look at the set.
local function add_browsers(key, names, visitors)
  local limit = NAME_LIMITS.l
  if #names <= limit and (visitors <= limit or call('SCARD', key) + #names <= limit) then
    return call('SADD', key, unpack(names)) > 0
  end
  local size = call('SCARD', key)
  for i = 1, #names do
    size = size < limit and size + call('SADD', key, names[i]) or size
  end
  return true
end

-- Adds counts to a link, and sets its `visitors` to `total`. Returns that total as text, and whether one of the link's
-- other keys may have been created. `recent` is its new log of detail, if it has one.
local function add_to_link(at, code, log, total, counts, recent)
  local key, visitors, rows, days, browsers = KEYS[at], digits(total), counts[2], counts[3], counts[4]
  if rows == '' then
    call('HSET', key, 'visitors', visitors)
  else
    -- A link with few visitors keeps its log short, to save memory. One with many lets it grow, so that it is settled
    -- less often.
    local room = total < 512 and 256 or total < 1280 and total / 2 or 640
    log = extend_log(key, 'l', code, log, rows, room)
    if recent then
      call('HSET', key, 'visitors', visitors, 'log', log, 'recent', recent)
    else
      call('HSET', key, 'visitors', visitors, 'log', log)
    end
  end

  local grew = false
  for i = 1, days and #days or 0, 2 do
    grew = call('HINCRBY', KEYS[at + 3], days[i], digits(days[i + 1])) == days[i + 1] or grew
  end
  return visitors, browsers and add_browsers(KEYS[at + 1], browsers, total) or grew
end

-- Ranks a link that has been visited. If it `grew`, the `keys` after its hash get its TTL, so that they expire with it.
local function after_counting(at, keys, code, expire, score, grew)
  local time = grew and expire and digits(call('PEXPIRETIME', KEYS[at])) or '-1'
  for key = at + 1, time ~= '-1' and at + keys or at do
    call('PEXPIREAT', KEYS[key], time, 'NX')
  end
  if score and score ~= '0' and not (expire and tonumber(expire) <= now) then
    index(RANKING, code, score)
  end
end

-- Many links count toward the service and the same tags, so a script sums up what each gets and writes it once.
local function new_sum(at, kind, name)
  return {at = at, kind = kind, name = name, visitors = 0, logs = {}, days = {}}
end

local service, tag_sums = new_sum(SERVICE_KEYS, 's', ''), {}

local function add_to_sum(sum, counts)
  local logs, days = sum.logs, counts[3]
  sum.visitors = sum.visitors + counts[1]
  logs[#logs + 1] = counts[5] or counts[2]
  for i = 1, days and #days or 0, 2 do
    sum.days[days[i]] = (sum.days[days[i]] or 0) + days[i + 1]
  end
end

-- Makes sure that write_shared lists the tags, and adds the counts, if any, to their sums.
local function add_to_tags(tags, counts)
  for i = 1, #tags do
    local name, at = tags[i][1], tags[i][2]
    tag_sums[name] = tag_sums[name] or new_sum(at, 't', name)
    if counts then
      add_to_sum(tag_sums[name], counts)
    end
  end
end

local function write_sum(sum, room)
  if sum.visitors > 0 then
    call('INCRBY', KEYS[sum.at], digits(sum.visitors))
  end
  local key, rows = KEYS[sum.at + 1], table.concat(sum.logs)
  if rows ~= '' then
    call('HSET', key, 'log', extend_log(key, sum.kind, sum.name, call('HGET', key, 'log'), rows, room))
  end
  for day, count in pairs(sum.days) do
    call('HINCRBY', KEYS[sum.at + 2], day, digits(count))
  end
end

local function write_shared()
  write_sum(service, 2000)
  for name, sum in pairs(tag_sums) do
    index(TAGS, name, '0')
    write_sum(sum, 1000)
  end
  write_indexes()
end
