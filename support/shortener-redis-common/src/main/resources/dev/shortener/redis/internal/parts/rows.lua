-- A scope's statistics rows, apart from days, are in two fields of its hash. `rows` is a MessagePack map from row to
-- count. `log` is a series of MessagePack values, a row and a count in turn, that are still to be added to `rows`. So
-- counting only appends to the log, and now and then the log is settled: added to `rows` and emptied. A row is a number
-- for an hour, and otherwise a string that begins with its dimension's symbol.

local HOUR_LIFETIME = ${HOUR_LIFETIME}

-- How many names a capped dimension may have, by the letter for the kind of scope: link, tag or service.
local NAME_LIMITS = {l = ${LINK_NAMES}, t = ${TAG_NAMES}, s = ${SERVICE_NAMES}}

-- How many names each capped dimension has, by the byte of its symbol.
local function count_names(rows)
  local sizes = {}
  for symbol in string.gmatch('${CAPPED}', '.') do
    sizes[string.byte(symbol)] = rows[symbol .. '${OTHER}'] and -1 or 0
  end
  for row in pairs(rows) do
    local symbol = type(row) == 'string' and string.byte(row)
    if sizes[symbol] then
      sizes[symbol] = sizes[symbol] + 1
    end
  end
  return sizes
end

-- Returns the row that a new name is counted under: its own while its dimension has room, and otherwise that
-- dimension's row for all other names.
local function admit(row, sizes, limit)
  local symbol, other = string.byte(row), string.sub(row, 1, 1) .. '${OTHER}'
  if not sizes[symbol] or row == other then
    return row
  end
  sizes[symbol] = sizes[symbol] + 1
  return sizes[symbol] <= limit and row or other
end

-- Adds a log to packed rows, drops old hours, and returns a table. Past `limit` names, a capped dimension's new names
-- are summed as one.
local function fold(packed, log, limit)
  local rows, type = packed and cmsgpack.unpack(packed) or {}, type
  local oldest_hour = (now - HOUR_LIFETIME) / 60000
  local names, sizes = 0, nil
  for row in pairs(rows) do
    if type(row) == 'string' then
      names = names + 1
    elseif row < oldest_hour then
      rows[row] = nil
    end
  end

  local offset = log and log ~= '' and 0 or -1
  while offset >= 0 do
    local values = {cmsgpack.unpack_limit(log, 4000, offset)}
    offset = values[1]
    for i = 2, #values, 2 do
      local row, count = values[i], values[i + 1]
      local sum = rows[row]
      if sum then
        rows[row] = sum + count
      elseif type(row) == 'string' then
        -- Counting the names of each dimension is slow, and needless until all dimensions together reach the limit.
        -- Most scopes never do.
        if names >= limit then
          sizes = sizes or count_names(rows)
          row = admit(row, sizes, limit)
        end
        names, rows[row] = names + 1, (rows[row] or 0) + count
      elseif row >= oldest_hour then
        rows[row] = count
      end
    end
  end
  return rows
end

-- Adds a log to its scope's `rows` field, and returns the rows as a table. The caller empties the log.
local function settle(key, log, limit)
  local rows = fold(call('HGET', key, 'rows'), log, limit)
  call('HSET', key, 'rows', cmsgpack.pack(rows))
  return rows
end

-- Queues a scope for a sweep at the time when the current hour has become old. A scope is in the queue for as long as
-- it has a `log` field.
local function enqueue(scope)
  call('RPUSH', HOUR_QUEUE, format('%d,', now + HOUR_LIFETIME + 60000) .. scope)
end

-- Returns what a scope's `log` field becomes with more rows. A log that outgrows `room` bytes is settled.
local function extend_log(key, kind, name, log, rows, room)
  if not log then
    enqueue(kind .. name)
  end
  log = log and log .. rows or rows
  if #log > room then
    settle(key, log, NAME_LIMITS[kind])
    return ''
  end
  return log
end
