#!lua
-- Adds a backup's statistics to the service or a tag, without the limit on names. A repeat adds nothing.
-- Parts:     indexes rows counting series
-- Keys:      partition keys; scope keys of the tag, if any
-- Arguments: now, counts, links, series, tag: {name, index of its keys}, or nil for the service
-- Reply:     an error of the series

local tag, counts = request.tag, request.counts
local sum = tag and new_sum(tag[2], 't', tag[1]) or service
local key = KEYS[sum.at + 1]
if call('HSETNX', key, 'restored', '1') == 0 then
  return ''
end

-- Visits that were counted before the restore are still subject to the limit on names, so their log is settled first.
local log = call('HGET', key, 'log')
settle(key, log, NAME_LIMITS[sum.kind])
settle(key, counts[2], math.huge)
call('HSET', key, 'log', '')
if not log then
  enqueue(sum.kind .. sum.name)
end

add_to_sum(sum, {counts[1], '', counts[3]})
write_sum(sum)
if tag then
  call('ZADD', TAGS, '0', sum.name)
end
if request.links > 0 then
  call('INCRBY', TOTAL_URLS, digits(request.links))
end
if request.series then
  add_to_series(SERIES, request.series)
end
return series_error
