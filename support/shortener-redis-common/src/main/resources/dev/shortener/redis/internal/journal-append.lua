#!lua flags=allow-oom
-- Appends a batch of visits to the journal, each only if its link is unchanged. A repeat of the batch appends nothing.
-- Every write of a link deletes the partition's revision, so a link that was confirmed at this revision needs no look.
-- Parts:     receipts
-- Keys:      the writer's receipt; the journal; the revision; the hash of each link to look at
-- Arguments: now, sequence, receipt_ttl, size: the number of entries, bytes: those of all entries, revision: the one
--            that the caller relies on, if any, new_revision, and looks: a flat list that has for each link to look at
--            the number of its entry, its version, its visitors, and where the entry's bytes begin and end
-- Reply:     {} at another revision. Otherwise {a letter per entry, as from count.lua; the journal's length; the revision;
--            the numbers of the entries whose links stay as they are until that changes}

local receipt, journal, looks = KEYS[1], KEYS[2], request.looks
local revision = call('GET', KEYS[3])
if request.revision and request.revision ~= revision then
  return NONE
end
local earlier = begin_batch(receipt)
if earlier then
  return {earlier, call('STRLEN', journal), revision or '', NONE}
end

-- A revision is random. It lapses, so that a link that was removed behind the store's back is noticed.
if not revision then
  revision = request.new_revision
  call('SET', KEYS[3], revision, 'EX', '60')
end

local reply, steady, pieces, from = string.rep('C', request.size), {}, {}, 1
for i = 1, #looks / 5 do
  local key, entry, version, added, first, last = KEYS[i + 3], unpack(looks, 5 * i - 4, 5 * i)
  local link = call('HMGET', key, 'state', 'expire')
  local verdict, limited = judge(link, key, version, added)
  if verdict ~= 'C' then
    reply = string.sub(reply, 1, entry - 1) .. verdict .. string.sub(reply, entry + 1)
    pieces[#pieces + 1], from = string.sub(request.bytes, from, first), last + 1
  elseif limited and added > 0 then
    call('HINCRBY', key, 'visitors', digits(added))
  elseif not limited and not link[2] then
    steady[#steady + 1] = entry
  end
end

local bytes = #pieces == 0 and request.bytes or table.concat(pieces) .. string.sub(request.bytes, from)
local length = bytes == '' and call('STRLEN', journal) or call('APPEND', journal, bytes)
return {end_batch(receipt, reply), length, revision, steady}
