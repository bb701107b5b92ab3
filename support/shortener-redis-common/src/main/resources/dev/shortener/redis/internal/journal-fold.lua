#!lua flags=allow-oom
-- Takes one step of a fold, if the mark is where the step starts.
-- Parts:     indexes rows counting series
-- Keys:      partition keys; the journal's sealed part; its mark; the sizes of detail; the keys of the additions
-- Arguments: now, from, to: the new mark, or nil to end the fold, growth: a flat list of day and bytes, and
--            additions: each {the letter for its kind of scope, its name, the index of its keys, counts, addresses,
--              detail, its first day, the link's `created`, series}. A link has its first four keys, or five with series
-- Reply:     {} for another mark, and otherwise {the length of each addition's log of detail, an error of the series}

local sealed, mark, sizes = unpack(KEYS, PARTITION_KEYS + 1, PARTITION_KEYS + 3)
if call('GET', mark) ~= request.from then
  return NONE
end

-- Redis does not roll back a script that fails half-way. So the mark moves first, and nothing is added twice.
if request.to then
  call('SET', mark, request.to)
else
  call('UNLINK', mark, sealed)
end

-- Returns a scope's log of detail with more rows. A scope is in DETAIL_BY_AGE for as long as it has a log.
local function extend_detail(scope, log, more, first_day)
  if not log then
    index(DETAIL_BY_AGE, scope, first_day)
  end
  return (log or '') .. more
end

local function fold_link(_, code, at, counts, addresses, detail, first_day, created, series)
  local link = call('HMGET', KEYS[at], 'state', 'expire', 'visitors', 'log', 'created', 'recent')
  if link[5] ~= created or is_removed(link[1], link[2]) then
    return 0
  end
  local recent = first_day and extend_detail('l' .. code, link[6], detail, first_day)
  local score, grew = add_to_link(at, code, link[4], link[3] + counts[1], counts, recent)
  if series then
    add_to_series(KEYS[at + LINK_SERIES], series)
  end
  grew = call_on('PFADD', KEYS[at + 2], addresses) > 0 or grew or series
  after_counting(at, series and LINK_SERIES or 3, code, link[2], score, grew)
  return recent and #recent or 0
end

local function fold_shared(kind, name, at, counts, addresses, detail, first_day, _, series)
  if kind == 't' then
    add_to_tags({{name, at}}, counts)
  else
    add_to_sum(service, counts)
    call_on('PFADD', UNIQUES, addresses)
  end
  if series then
    add_to_series(SERIES, series)
  end
  if not first_day then
    return 0
  end
  local key = KEYS[at + 1]
  local recent = extend_detail(kind .. name, call('HGET', key, 'recent'), detail, first_day)
  call('HSET', key, 'recent', recent)
  return #recent
end

local lengths = {}
for i, addition in ipairs(request.additions) do
  lengths[i] = (addition[1] == 'l' and fold_link or fold_shared)(unpack(addition, 1, 9))
end
write_shared()
for i = 1, #request.growth, 2 do
  call('HINCRBY', sizes, request.growth[i], request.growth[i + 1])
end
return {lengths, series_error}
