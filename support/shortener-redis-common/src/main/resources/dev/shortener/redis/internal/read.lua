#!lua flags=no-writes,allow-oom
-- Reads the statistics of scopes.
-- Parts:     links rows
-- Keys:      for each scope, its scope keys (for a link, the first two are both its hash) and, unless it is a tag,
--            its unique visitors
-- Arguments: now, kinds: a letter per scope, hours and days: whether those are wanted, symbols: the set of the symbols
--            of the other dimensions wanted
-- Reply:     for as many scopes as READ_BUDGET allows, {visitors, HyperLogLog, flat list of row and count, flat list of
--            day and count}, or {} for a link that does not exist

local function rows_of(key, limit)
  local fields, wanted = call('HMGET', key, 'rows', 'log'), {}
  for row, count in pairs(fold(fields[1], fields[2], limit)) do
    if type(row) == 'string' and request.symbols[string.sub(row, 1, 1)] or type(row) == 'number' and request.hours then
      local size = #wanted
      wanted[size + 1], wanted[size + 2] = row, count
    end
  end
  return wanted, #(fields[1] or '') + #(fields[2] or '')
end

local found, size, at = {}, 0, 1
for i, kind in ipairs(request.kinds) do
  local visitors_key, rows_key, views_key, uniques_key = unpack(KEYS, at, at + 3)
  at = at + (kind == 't' and 3 or 4)
  local visitors
  if kind == 'l' then
    visitors = (load_link(visitors_key) or NONE).visitors
  else
    visitors = call('GET', visitors_key) or '0'
  end

  found[i] = NONE
  if visitors then
    local rows, row_bytes = NONE, 0
    if request.hours or next(request.symbols) then
      rows, row_bytes = rows_of(rows_key, NAME_LIMITS[kind])
    end
    local days = request.days and call('HGETALL', views_key) or NONE
    local uniques = kind ~= 't' and call('GET', uniques_key) or ''
    found[i] = {visitors, uniques, rows, days}
    -- The weights estimate the work: a HyperLogLog's bytes are only copied, while rows have to be decoded.
    size = size + 200 + 2 * row_bytes + 10 * #days + #uniques / 10
    if size > READ_BUDGET then
      break
    end
  end
end
return found
