-- Reads and writes records. A script that uses this part is given the record keys: the index by id, the index by lapse,
-- and then the key of each id in its argument `ids`. Functions take a record's place `i` in that list.
--
-- A stored value is "version,until," and then the attributes. A record to store is {version, value, lapse}, where
-- `lapse` is its `until`, or nil for never.

local RECORDS, RECORDS_BY_LAPSE = KEYS[1], KEYS[2]

-- Returns a record's value and version, or nil if it is absent or has lapsed by the caller's clock.
local function load_record(i)
  local value = call('GET', KEYS[2 + i])
  if value then
    local version, lapse = match(value, '^([^,]*),(%d*),')
    if lapse == '' or tonumber(lapse) > now then
      return value, version
    end
  end
end

local function remove_record(i)
  call('DEL', KEYS[2 + i])
  call('ZREM', RECORDS, request.ids[i])
  call('ZREM', RECORDS_BY_LAPSE, request.ids[i])
end

-- Stores a record in place of whatever has its id. The TTL is the time that is left, so the clocks need not agree.
local function store_record(i, record)
  local key, id, lapse = KEYS[2 + i], request.ids[i], record.lapse
  if lapse and lapse <= now then
    return remove_record(i)
  elseif lapse then
    call('SET', key, record.value, 'PX', digits(lapse - now))
    call('ZADD', RECORDS_BY_LAPSE, digits(lapse), id)
  else
    call('SET', key, record.value)
    call('ZREM', RECORDS_BY_LAPSE, id)
  end
  call('ZADD', RECORDS, '0', id)
end
