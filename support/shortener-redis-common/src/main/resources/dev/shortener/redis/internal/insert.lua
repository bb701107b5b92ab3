#!lua
-- Stores each link whose code is free.
-- Parts:     indexes links packing terms notes placing rows counting series
-- Keys:      partition keys; link keys of each insertion; scope keys of the tags; index keys
-- Arguments: now, may_index, insertions: each {link, counts, tags, in_totals, over_tombstones, beside_twins, series,
--            total_series}
-- Reply:     {a letter per insertion, an error of the series}. The letters are S stored, T taken, B blocked by a tombstone

local created = 0

-- Handles a code of which some keys exist. Returns the reply letter if the link is not to be written. Otherwise it
-- deletes what an earlier link left, and returns nil.
local function clear_way(at, insertion)
  local link = insertion.link
  local present = load_link(KEYS[at])
  if present then
    return present.version == link.version and 'S' or 'T'
  end
  local tombstones, twins = unpack(call('MGET', KEYS[at + TOMBSTONES], KEYS[at + TWINS]))
  if twins and link.custom and not insertion.beside_twins and twins_in(twins, link.code)[1] then
    return 'T'
  elseif tombstones and not insertion.over_tombstones and notes_in(tombstones, link.code)[1] then
    return 'B'
  end
  -- The earlier link's index entries can stay for a sweep: its position differs from the new link's, so they do not
  -- clash. Only an import can repeat a position, and the new link then takes over all entries but the terms.
  unfile(position_of(link.created, link.code))
  erase(at, link.code)
end

local function insert(at, insertion)
  local fresh = call('EXISTS', unpack(KEYS, at, at + LINK_KEYS - 1)) == 0
  local reply = not fresh and clear_way(at, insertion)
  if reply then
    return reply
  end

  local link, counts, shared = insertion.link, insertion.counts, insertion.in_totals and insertion.counts
  call('HSET', KEYS[at], 'visitors', '0', unpack(link.fields))
  if insertion.series then
    add_to_series(KEYS[at + LINK_SERIES], insertion.series)
  end
  if insertion.total_series then
    add_to_series(SERIES, insertion.total_series)
  end
  place(at, link, counts and add_to_link(at, link.code, nil, counts[1], counts) or '0', fresh)
  add_to_tags(insertion.tags or NONE, shared)
  if shared then
    add_to_sum(service, shared)
  end
  created = created + (insertion.in_totals and 1 or 0)
  return 'S'
end

-- A failover can lose a new link. The revision must then be lost with it, or instances would go on redirecting it.
call('DEL', REVISION)

-- The index of a partition that has no links is complete.
if request.may_index and not indexing and call('EXISTS', BY_CREATION) == 0 then
  call('SET', INDEX_BUILD, 'done')
  indexing = true
end

local results = {}
for i, insertion in ipairs(request.insertions) do
  results[i] = insert(PARTITION_KEYS + 1 + LINK_KEYS * (i - 1), insertion)
end
if created > 0 then
  call('INCRBY', TOTAL_URLS, digits(created))
end
write_shared()
return {table.concat(results), series_error}
