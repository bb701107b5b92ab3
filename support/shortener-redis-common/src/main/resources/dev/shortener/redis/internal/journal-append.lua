#!lua flags=allow-oom
-- Appends a batch of visits to the journal, each only if its link is unchanged. A repeat of the batch appends nothing.
-- Parts:     receipts
-- Keys:      the writer's receipt; the journal; the hash of each entry's link
-- Arguments: now, sequence, receipt_ttl, bytes: those of all entries, and entries: a flat list with each one's version
--            or false, its visitors, and where its bytes end
-- Reply:     {a letter per entry, as from count.lua; the journal's length}

local receipt, journal, entries = KEYS[1], KEYS[2], request.entries
local earlier = begin_batch(receipt)
if earlier then
  return {earlier, call('STRLEN', journal)}
end

local verdicts = {}
for i = 1, #entries / 3 do
  local key, version, added = KEYS[i + 2], entries[3 * i - 2], entries[3 * i - 1]
  local verdict, limited = 'C', false
  if version then
    verdict, limited = judge(call('HMGET', key, 'state', 'expire'), key, version, added)
  end
  if limited and verdict == 'C' and added > 0 then
    call('HINCRBY', key, 'visitors', digits(added))
  end
  verdicts[i] = verdict
end

local reply, bytes = table.concat(verdicts), request.bytes
if not match(reply, '^C*$') then
  local counted = {}
  for i, verdict in ipairs(verdicts) do
    counted[i] = verdict == 'C' and string.sub(bytes, (entries[3 * i - 3] or 0) + 1, entries[3 * i]) or ''
  end
  bytes = table.concat(counted)
end
local length = bytes == '' and call('STRLEN', journal) or call('APPEND', journal, bytes)
return {end_batch(receipt, reply), length}
