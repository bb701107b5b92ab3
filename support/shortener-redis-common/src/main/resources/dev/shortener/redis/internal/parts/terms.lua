-- Keeps the index of links by term. The last three of KEYS are the index keys: the links by term, the terms of links
-- that expire, and the mark of the index's build. A member of the first is a term and a packed position. `terms` are a
-- link's terms, one after the other.

local BY_TERM, EXPIRING_TERMS, INDEX_BUILD = unpack(KEYS, #KEYS - 2)

-- Writers keep the index from when its build begins, so the build needs to see each older link only once.
local indexing = call('EXISTS', INDEX_BUILD) == 1

local function index_terms(terms, position, score)
  local packed = pack_position(position)
  for first = 1, #terms, ${TERM_LENGTH} do
    index(BY_TERM, string.sub(terms, first, first + ${TERM_LENGTH} - 1) .. packed, score)
  end
end

-- Files the link whose hash is `key`. The link is {code, created, expire, kept, terms, search}. Where a TTL will take
-- that hash, a sweep will need the terms from somewhere else.
local function file(key, link)
  if indexing then
    local position = position_of(link.created, link.code)
    index_terms(link.terms, position, '0')
    if link.search then
      call('HSET', key, 'search', link.search)
    end
    if link.expire and not link.kept then
      call('HSET', EXPIRING_TERMS, position, link.terms)
    end
  end
end

-- Takes a link out of the index. Without `terms` it is one that has expired.
local function unfile(position, terms)
  if indexing then
    index_terms(terms or call('HGET', EXPIRING_TERMS, position) or '', position)
    call('HDEL', EXPIRING_TERMS, position)
  end
end
